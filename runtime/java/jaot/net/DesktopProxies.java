package jaot.net;

import jaot.abi.Loan;
import jaot.foreign.SharedLibraries;
import jaot.posix.Memory;
import jaot.posix.PlatformText;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.util.ArrayList;
import java.util.List;

/** The proxy settings of the desktop or the environment, as GLib's GProxyResolver reports them. */
public final class DesktopProxies {
    private static long library;

    private DesktopProxies() {}

    /** False if the machine lacks GLib, or the executable is static. */
    public static boolean open() {
        if (SharedLibraries.isStatic() != 0) {
            System.err.println(
                    "Warning: ignoring java.net.useSystemProxies: a static executable cannot load GLib");
        }
        library = SharedLibraries.open("libgio-2.0.so.0");
        return library != 0;
    }

    /** Null if the settings cannot be read. */
    public static Proxy[] find(String protocol, String host) {
        long resolver = call("g_proxy_resolver_get_default", 0, 0);
        if (resolver == 0) {
            return null;
        }
        long uris =
                call("g_proxy_resolver_lookup", resolver, Loan.of(PlatformText.toC(protocol + "://" + host)));
        if (uris == 0) {
            return null;
        }
        List<Proxy> proxies = new ArrayList<>();
        for (int i = 0; Memory.pointerAt(uris, i) != 0; i++) {
            Proxy proxy = parse(Memory.pointerAt(uris, i));
            if (proxy != null) {
                proxies.add(proxy);
            }
        }
        call("g_strfreev", uris, 0);
        return proxies.toArray(new Proxy[0]);
    }

    /** Null if the URI lacks a host or a port. */
    private static Proxy parse(long uri) {
        String text = PlatformText.fromC(uri);
        if (text.startsWith("direct://")) {
            return Proxy.NO_PROXY;
        }
        long address = call("g_network_address_parse_uri", uri, 0);
        if (address == 0) {
            return null;
        }
        String host = PlatformText.fromC(call("g_network_address_get_hostname", address, 0));
        int port = (char)call("g_network_address_get_port", address, 0);
        call("g_object_unref", address, 0);
        Proxy.Type type = text.startsWith("socks") ? Proxy.Type.SOCKS : Proxy.Type.HTTP;
        return host == null || port == 0 ? null
                                         : new Proxy(type, InetSocketAddress.createUnresolved(host, port));
    }

    /** Any further parameter is for cancelling or for an error's details, and gets NULL. */
    private static long call(String function, long first, long second) {
        return SharedLibraries.call(SharedLibraries.find(library, function), first, second, 0, 0);
    }
}
