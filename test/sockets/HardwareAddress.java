// An Ethernet interface has its hardware address, and a broadcast address for its network.
// REQUIRES: own-ethernet
// CHECK: hardware: [2, 0, 0, 0, 0, -2]
// CHECK: addresses: [/192.0.2.1/24 [/192.0.2.255]]

import module java.base;

class HardwareAddress {
    static void main(String[] args) throws Exception {
        // The pair of interfaces stays down, in a network that leads nowhere.
        if (Loopback.ranInOwnNetwork(args, "ip link add near address 02:00:00:00:00:fe type veth peer name far;"
                + " ip address add 192.0.2.1/24 broadcast + dev near")) {
            return;
        }
        NetworkInterface link = NetworkInterface.getByName("near");
        Probe.show("hardware", link::getHardwareAddress);
        Probe.show("addresses", link::getInterfaceAddresses);
        Probe.show("flags", () -> List.of(link.isUp(), link.isLoopback(), link.supportsMulticast()));
        Probe.show("without an address", () -> NetworkInterface.getByName("far"));
    }
}
