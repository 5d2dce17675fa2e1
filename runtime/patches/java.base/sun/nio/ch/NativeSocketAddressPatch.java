package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Endpoint;
import jaot.net.SocketCalls;

@Patch(NativeSocketAddress.class)
final class NativeSocketAddressPatch {
    @Replace
    static int AFINET() {
        return SocketCalls.AF_INET;
    }

    @Replace
    static int AFINET6() {
        return SocketCalls.AF_INET6;
    }

    @Replace
    static int sizeofSockAddr4() {
        return Endpoint.IPV4_SIZE;
    }

    @Replace
    static int sizeofSockAddr6() {
        return Endpoint.IPV6_SIZE;
    }

    @Replace
    static int sizeofFamily() {
        return Short.BYTES;
    }

    @Replace
    static int offsetFamily() {
        return Endpoint.FAMILY_OFFSET;
    }

    @Replace
    static int offsetSin4Port() {
        return Endpoint.PORT_OFFSET;
    }

    @Replace
    static int offsetSin4Addr() {
        return Endpoint.IPV4_ADDRESS_OFFSET;
    }

    @Replace
    static int offsetSin6Port() {
        return Endpoint.PORT_OFFSET;
    }

    @Replace
    static int offsetSin6Addr() {
        return Endpoint.IPV6_ADDRESS_OFFSET;
    }

    @Replace
    static int offsetSin6ScopeId() {
        return Endpoint.IPV6_SCOPE_OFFSET;
    }

    @Replace
    static int offsetSin6FlowInfo() {
        return Endpoint.IPV6_FLOW_OFFSET;
    }
}
