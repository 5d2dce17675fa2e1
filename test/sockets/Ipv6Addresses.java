// Connections and datagrams over IPv6 have IPv6 addresses, which an IPv4 socket refuses.
// REQUIRES: ipv6
// CHECK: peer: /0:0:0:0:0:0:0:1 true

import module java.base;

class Ipv6Addresses {
    static void main(String[] args) throws Exception {
        var anyPort = new InetSocketAddress(Inet6Address.ofLiteral("::1"), 0);
        try (var server = ServerSocketChannel.open().bind(anyPort); var client = SocketChannel.open(server.getLocalAddress());
                var peer = server.accept(); var datagrams = DatagramChannel.open().bind(anyPort)) {
            Probe.show("peer", () -> peer.socket().getInetAddress() + " " + peer.getRemoteAddress().equals(client.getLocalAddress()));
            datagrams.send(Loopback.bytes("to itself"), datagrams.getLocalAddress());
            Probe.show("sender", () -> datagrams.receive(ByteBuffer.allocate(9)).equals(datagrams.getLocalAddress()));
            Probe.show("over IPv4", () -> SocketChannel.open(StandardProtocolFamily.INET).connect(server.getLocalAddress()));
        }
    }
}
