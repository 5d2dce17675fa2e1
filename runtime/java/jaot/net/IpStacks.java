package jaot.net;

import jaot.posix.Descriptors;
import jaot.posix.Libc;

/** The versions of IP that this process uses. */
public final class IpStacks {
    public static final boolean HAS_IPV4 = canOpen(SocketCalls.AF_INET);
    public static final boolean HAS_IPV6 = !Boolean.getBoolean("java.net.preferIPv4Stack")
                                           && canOpen(SocketCalls.AF_INET6) && !inheritedIpv4Socket()
                                           && hasIpv6Address();

    private IpStacks() {}

    private static boolean canOpen(int family) {
        int fd = SocketCalls.socket(family, SocketCalls.SOCK_STREAM, 0);
        if (fd != -1) {
            Libc.close(fd);
        }
        return fd != -1;
    }

    /** System.inheritedChannel treats its socket as it does all others, so they must be of its family. */
    private static boolean inheritedIpv4Socket() {
        Endpoint input = new Endpoint();
        return input.readLocal(0) == 0 && input.family() == SocketCalls.AF_INET;
    }

    private static boolean hasIpv6Address() {
        byte[] table = Descriptors.readFile("/proc/net/if_inet6");
        return table != null && table.length > 0;
    }
}
