// A program that asks for the desktop's proxies still goes straight to localhost.
// OPTIONS: -Djava.net.useSystemProxies=true
// CHECK: [DIRECT]

import module java.base;

class SystemProxies {
    static void main(String[] args) throws Exception {
        Probe.show("proxies", () -> ProxySelector.getDefault().select(URI.create("http://localhost/")));
    }
}
