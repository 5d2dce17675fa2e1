package java.net;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Inet6Address.class)
final class Inet6AddressPatch {
    @Replace
    static void init() {}
}
