package sun.net.spi;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(DefaultProxySelector.class)
final class DefaultProxySelectorPatch {
    /** The JDK gets the desktop's proxies from GLib, and answers so on a machine that lacks it. */
    @Replace
    static boolean init() {
        return false;
    }
}
