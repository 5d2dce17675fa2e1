// An interface lists its aliases, prefixes and broadcast addresses, and fails once it has been renamed.
// REQUIRES: own-network
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: lo:alias: true lo [/127.1.0.1/24 [
// CHECK: renamed: java.net.SocketException: No such device

import module java.base;

class InterfaceAliases {
    static void main(String[] args) throws Exception {
        if (Loopback.ranInOwnNetwork(args, "ip address add 127.1.0.1/24 dev lo label lo:alias; ip link set lo mtu 2000 multicast on")) {
            return;
        }
        NetworkInterface link = NetworkInterface.getByName("lo");
        Probe.show("all", () -> NetworkInterface.networkInterfaces().toList());
        Probe.show("lo", () -> link.getMTU() + " " + link.supportsMulticast() + " " + link.getInterfaceAddresses());
        for (NetworkInterface alias : link.subInterfaces().toList()) {
            Probe.show(alias.getName(), () -> alias.isVirtual() + " " + alias.getParent().getName() + " " + alias.getInterfaceAddresses());
        }
        Probe.show("alias by name", () -> NetworkInterface.getByName("lo:alias"));
        Probe.show("alias by address", () -> NetworkInterface.getByInetAddress(Inet4Address.ofLiteral("127.1.0.1")));
        new ProcessBuilder("ip", "link", "set", "lo", "down").inheritIO().start().waitFor();
        Probe.show("down", link::isUp);
        new ProcessBuilder("ip", "link", "set", "lo", "name", "other").inheritIO().start().waitFor();
        Probe.show("renamed", link::getMTU);
        Probe.show("flags", link::isUp);
        Probe.show("hardware", link::getHardwareAddress);
    }
}
