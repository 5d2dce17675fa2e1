// The natives of JNDI's DNS client give the kernel's range of ports and the machine's domain. No query is made.
// OPTIONS: --add-opens=java.base/sun.net=ALL-UNNAMED --add-opens=java.base/sun.net.dns=ALL-UNNAMED
// CHECK: ports: {{[0-9]+ [0-9]+}}
// CHECK-NOT: Exception

import module java.base;

class ResolverSettings {
    static void main(String[] args) throws Exception {
        Probe.show("ports", () -> Class.forName("sun.net.PortConfig").getMethod("getLower").invoke(null) + " "
                + Class.forName("sun.net.PortConfig").getMethod("getUpper").invoke(null));
        Method domain = Class.forName("sun.net.dns.ResolverConfigurationImpl").getDeclaredMethod("fallbackDomain0");
        domain.setAccessible(true);
        Probe.show("domain", () -> domain.invoke(null));
    }
}
