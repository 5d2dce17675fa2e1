package java.net;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Inet4Address.class)
final class Inet4AddressPatch {
    @Replace
    static void init() {}
}
