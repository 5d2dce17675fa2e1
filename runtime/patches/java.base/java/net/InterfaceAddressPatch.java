package java.net;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(InterfaceAddress.class)
final class InterfaceAddressPatch {
    @Alias InetAddress address;
    @Alias Inet4Address broadcast;
    @Alias short maskLength;

    @Alias
    InterfaceAddressPatch() {}

    static InterfaceAddress of(InetAddress address, int prefixLength, Inet4Address broadcast) {
        InterfaceAddressPatch made = new InterfaceAddressPatch();
        made.address = address;
        made.broadcast = broadcast;
        made.maskLength = (short)prefixLength;
        return (InterfaceAddress)(Object)made;
    }
}
