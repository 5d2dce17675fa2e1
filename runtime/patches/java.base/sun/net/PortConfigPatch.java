package sun.net;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.PlatformText;

@Patch(PortConfig.class)
final class PortConfigPatch {
    @Replace
    static int getLower0() {
        return endOfEphemeralRange(0);
    }

    @Replace
    static int getUpper0() {
        return endOfEphemeralRange(1);
    }

    /** Returns -1 if the kernel does not tell. */
    private static int endOfEphemeralRange(int end) {
        byte[] range = Descriptors.readFile("/proc/sys/net/ipv4/ip_local_port_range");
        return range == null ? -1 : Integer.parseInt(PlatformText.decode(range).trim().split("\t")[end]);
    }
}
