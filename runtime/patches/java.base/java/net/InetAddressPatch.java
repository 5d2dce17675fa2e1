package java.net;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.IpStacks;

@Patch(InetAddress.class)
final class InetAddressPatch {
    @Replace
    static void init() {}

    @Replace
    static boolean isIPv4Available() {
        return IpStacks.HAS_IPV4;
    }

    @Replace
    static boolean isIPv6Supported() {
        return IpStacks.HAS_IPV6;
    }
}
