package jaot.net;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.posix.Errno;
import jaot.posix.Memory;
import jaot.posix.PlatformText;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.net.spi.InetAddressResolver.LookupPolicy;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.util.Exceptions;

/** Host names, through the C library's resolver and so through the machine's nsswitch.conf. */
public final class Names {
    private static final int NI_MAXHOST = 1025;
    private static final int NI_NAMEREQD = 8;
    private static final int EAI_SYSTEM = -11;

    // struct addrinfo: its size and where its pointers are, in words of 8 bytes.
    private static final int INFO_WORDS = 6;
    private static final int INFO_ADDRESS = 3;
    private static final int INFO_NEXT = 5;

    private Names() {}

    public static String localHostName() {
        byte[] name = new byte[NI_MAXHOST + 1];
        return gethostname(name, NI_MAXHOST) == 0 ? PlatformText.fromC(Loan.of(name)) : "localhost";
    }

    /** The policy is the characteristics of a LookupPolicy. */
    public static InetAddress[] addressesOf(String host, int policy) throws UnknownHostException {
        if (host == null) {
            throw new NullPointerException("host argument is null");
        }
        List<InetAddress> found = resolve(host, familyFor(policy));
        if ((policy & (LookupPolicy.IPV4_FIRST | LookupPolicy.IPV6_FIRST)) != 0) {
            boolean ipv4First = (policy & LookupPolicy.IPV4_FIRST) != 0;
            int front = 0;
            for (int i = 0; i < found.size(); i++) {
                if (found.get(i) instanceof Inet4Address == ipv4First) {
                    found.add(front++, found.remove(i));
                }
            }
        }
        return found.toArray(new InetAddress[0]);
    }

    private static int familyFor(int policy) {
        return switch (policy & (LookupPolicy.IPV4 | LookupPolicy.IPV6)) {
            case LookupPolicy.IPV4 -> SocketCalls.AF_INET;
            case LookupPolicy.IPV6 -> SocketCalls.AF_INET6;
            default -> SocketCalls.AF_UNSPEC;
        };
    }

    /** In the resolver's order, each address once. */
    private static List<InetAddress> resolve(String host, int family) throws UnknownHostException {
        // The flags, the family, then the type.
        int[] hints = new int[INFO_WORDS * 2];
        hints[1] = family;
        hints[2] = SocketCalls.SOCK_STREAM;
        long[] first = new long[1];
        int error;
        do {
            error = getaddrinfo(PlatformText.toC(host), 0, hints, first);
        } while (error == EAI_SYSTEM && Errno.get() == Errno.EINTR);
        if (error != 0) {
            String cause =
                    error == EAI_SYSTEM ? Errno.describe(Errno.get()) : PlatformText.fromC(describe(error));
            throw new UnknownHostException(
                    Exceptions.enhancedNonSocketExceptions() ? host + ": " + cause : cause);
        }
        try {
            List<InetAddress> found = new ArrayList<>();
            for (long info = first[0]; info != 0; info = Memory.pointerAt(info, INFO_NEXT)) {
                Endpoint endpoint = Endpoint.ofIpAt(Memory.pointerAt(info, INFO_ADDRESS));
                InetAddress address = endpoint == null ? null : endpoint.host(host);
                if (address != null && !found.contains(address)) {
                    found.add(address);
                }
            }
            return found;
        } finally {
            freeaddrinfo(first[0]);
        }
    }

    public static String nameOf(byte[] address) throws UnknownHostException {
        Endpoint endpoint = Endpoint.of(address, 0, 0);
        byte[] name = new byte[NI_MAXHOST + 1];
        if (getnameinfo(endpoint.bytes, endpoint.length(), name, NI_MAXHOST, 0, 0, NI_NAMEREQD) != 0) {
            throw new UnknownHostException();
        }
        return PlatformText.fromC(Loan.of(name));
    }

    @CFunction("gethostname") private static native int gethostname(byte[] name, long length);

    @CFunction("jaot_blocked_getaddrinfo")
    private static native int getaddrinfo(byte[] host, long service, int[] hints, long[] first);

    @CFunction("freeaddrinfo") private static native void freeaddrinfo(long first);

    @CFunction("gai_strerror") private static native long describe(int error);

    @CFunction("jaot_blocked_getnameinfo")
    private static native int getnameinfo(byte[] address, int addressLength, byte[] host, int hostLength,
            long service, int serviceLength, int flags);
}
