package sun.net.dns;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Names;

@Patch(ResolverConfigurationImpl.class)
final class ResolverConfigurationImplPatch {
    @Replace
    static String fallbackDomain0() {
        String host = Names.localHostName();
        int dot = host.indexOf('.');
        return dot == -1 ? null : host.substring(dot + 1);
    }
}
