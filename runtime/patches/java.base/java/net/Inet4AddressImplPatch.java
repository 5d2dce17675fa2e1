package java.net;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Names;
import jaot.net.Ping;
import java.io.IOException;
import java.net.spi.InetAddressResolver.LookupPolicy;

@Patch(Inet4AddressImpl.class)
final class Inet4AddressImplPatch {
    @Replace
    String getLocalHostName() {
        return Names.localHostName();
    }

    @Replace
    InetAddress[] lookupAllHostAddr(String host) throws UnknownHostException {
        return Names.addressesOf(host, LookupPolicy.IPV4);
    }

    @Replace
    String getHostByAddr(byte[] address) throws UnknownHostException {
        return Names.nameOf(address);
    }

    @Replace
    boolean isReachable0(byte[] address, int timeout, byte[] source, int hops) throws IOException {
        return address.length == Inet4Address.INADDRSZ
                && new Ping(address, 0, timeout).isAnswered(source, 0, hops);
    }
}
