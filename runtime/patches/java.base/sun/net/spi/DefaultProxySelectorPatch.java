package sun.net.spi;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.DesktopProxies;
import java.net.Proxy;

@Patch(DefaultProxySelector.class)
final class DefaultProxySelectorPatch {
    @Replace
    static boolean init() {
        return DesktopProxies.open();
    }

    @Replace
    synchronized Proxy[] getSystemProxies(String protocol, String host) {
        return DesktopProxies.find(protocol, host);
    }
}
