// Several addresses of one name come once each, in the order that is asked for, and an address may have no name.
// REQUIRES: own-network, ipv6
// ALSO: -Djava.net.preferIPv6Addresses=true
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: forward: {{.*}}localhost/127.0.0.2
// CHECK: no name: 127.0.0.3

import module java.base;

class HostsFile {
    static void main(String[] args) throws Exception {
        // The child has mounts of its own, where these files stand in for the machine's.
        if (args.length == 0) {
            Files.writeString(Path.of("hosts"), "127.0.0.2 localhost\n::1 localhost\n127.0.0.1 localhost\n127.0.0.2 localhost\n");
            Files.writeString(Path.of("services"), "hosts: files\n");
            String script = "set -e; ip link set lo up; mount --bind hosts /etc/hosts; mount --bind services /etc/nsswitch.conf;"
                    + " RESOLV_MULTI=on exec \"$@\"";
            Again.run(List.of("unshare", "--map-root-user", "--net", "--mount", "sh", "-c", script, "sh"), "inside");
            return;
        }
        Probe.show("forward", () -> InetAddress.getAllByName("localhost"));
        Probe.show("name", Inet4Address.ofLiteral("127.0.0.2")::getCanonicalHostName);
        Probe.show("no name", Inet4Address.ofLiteral("127.0.0.3")::getCanonicalHostName);
    }
}
