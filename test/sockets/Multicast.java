// A member of an IPv4 group gets its packets, but for those of a source that it blocks or has not chosen.
// CHECK: interface: lo
// CHECK: member: to all
// CHECK: after blocking: from the source

import module java.base;

class Multicast {
    static DatagramChannel open() throws IOException {
        return DatagramChannel.open(StandardProtocolFamily.INET).setOption(StandardSocketOptions.SO_REUSEADDR, true);
    }

    static void main(String[] args) throws Exception {
        NetworkInterface link = NetworkInterface.getByInetAddress(Loopback.HOST);
        InetAddress group = Inet4Address.ofLiteral("239.255.77.1");
        // The members share the number of the sender's port, which no other run of this case can have.
        try (var sender = DatagramChannel.open(StandardProtocolFamily.INET).bind(Loopback.ANY_PORT);
                var receiver = open().bind(new InetSocketAddress(group, sender.socket().getLocalPort()));
                var witness = open().bind(receiver.getLocalAddress())) {
            sender.setOption(StandardSocketOptions.IP_MULTICAST_IF, link);
            Probe.show("interface", () -> sender.getOption(StandardSocketOptions.IP_MULTICAST_IF).getName());
            MembershipKey key = receiver.join(group, link);
            sender.send(Loopback.bytes("to all"), receiver.getLocalAddress());
            Probe.show("member", () -> Loopback.receive(receiver));
            key.block(Loopback.HOST);
            witness.join(group, link);
            sender.send(Loopback.bytes("blocked"), receiver.getLocalAddress());
            Probe.show("another member", () -> Loopback.receive(witness));
            key.unblock(Loopback.HOST).drop();
            key = receiver.join(group, link, Loopback.HOST);
            sender.send(Loopback.bytes("from the source"), receiver.getLocalAddress());
            Probe.show("after blocking", () -> Loopback.receive(receiver));
            Probe.attempt("drop", key::drop);
        }
    }
}
