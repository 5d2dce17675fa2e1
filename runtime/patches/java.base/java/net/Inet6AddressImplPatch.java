package java.net;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Names;
import jaot.net.Ping;
import java.io.IOException;

@Patch(Inet6AddressImpl.class)
final class Inet6AddressImplPatch {
    @Replace
    String getLocalHostName() {
        return Names.localHostName();
    }

    @Replace
    InetAddress[] lookupAllHostAddr(String host, int policy) throws UnknownHostException {
        return Names.addressesOf(host, policy);
    }

    @Replace
    String getHostByAddr(byte[] address) throws UnknownHostException {
        return Names.nameOf(address);
    }

    @Replace
    boolean isReachable0(byte[] address, int scope, int timeout, byte[] source, int hops, int sourceScope)
            throws IOException {
        return new Ping(address, scope, timeout).isAnswered(source, sourceScope, hops);
    }
}
