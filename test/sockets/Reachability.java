// An address of the process's own network answers an echo, or a knock if the process may not send echoes.
// REQUIRES: own-network
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: inside: true true
// CHECK: unprivileged: true true

import module java.base;

class Reachability {
    static void main(String[] args) throws Exception {
        if (Loopback.ranInOwnNetwork(args, "")) {
            return;
        }
        NetworkInterface link = NetworkInterface.getByName("lo");
        Probe.show(args[args.length - 1], () -> Loopback.HOST.isReachable(60_000) + " " + Loopback.HOST.isReachable(link, 1, 60_000));
        Probe.show("each address", () -> link.inetAddresses().toList().getFirst().isReachable(60_000));
        Probe.show("bind to what no interface has", () -> new ServerSocket(0, 1, Inet4Address.ofLiteral("192.0.2.1")));
        if (args.length == 1) {
            // A user without a mapping has no privileges.
            Again.run(List.of("unshare", "--user"), "unprivileged");
        }
    }
}
