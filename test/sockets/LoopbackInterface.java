// The loopback interface is found by name, index and address, and one that does not exist is null.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: flags: [true, true, false, false, false]
// CHECK: /127.0.0.1/8 [null]

import module java.base;

class LoopbackInterface {
    static void main(String[] args) throws Exception {
        NetworkInterface link = NetworkInterface.getByName("lo");
        Probe.show("flags", () -> List.of(link.isUp(), link.isLoopback(), link.isPointToPoint(), link.supportsMulticast(),
                link.isVirtual()));
        Probe.show("details", () -> link + " " + link.getIndex() + " " + link.getMTU() + " " + link.getHardwareAddress());
        Probe.show("addresses", link::getInterfaceAddresses);
        Probe.show("by index", () -> link.equals(NetworkInterface.getByIndex(link.getIndex())));
        Probe.show("by address", () -> link.equals(NetworkInterface.getByInetAddress(Loopback.HOST)));
        Probe.show("among all", () -> NetworkInterface.networkInterfaces().anyMatch(link::equals));
        Probe.show("no such name", () -> NetworkInterface.getByName("absent"));
        Probe.show("long name", () -> NetworkInterface.getByName("x".repeat(100)));
        Probe.show("no such index", () -> NetworkInterface.getByIndex(Integer.MAX_VALUE));
        Probe.show("no such address", () -> NetworkInterface.getByInetAddress(Inet4Address.ofLiteral("127.9.9.9")));
    }
}
