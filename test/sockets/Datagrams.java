// A datagram comes with its sender's address, and is cut to the room that the receiver has.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: received: true cut
// CHECK: too long: java.net.SocketException: Message too long

import module java.base;

class Datagrams {
    static void main(String[] args) throws Exception {
        try (var sender = DatagramChannel.open().bind(Loopback.ANY_PORT); var receiver = DatagramChannel.open().bind(Loopback.ANY_PORT)) {
            SocketAddress address = receiver.getLocalAddress();
            ByteBuffer buffer = ByteBuffer.allocate(3);
            sender.send(Loopback.bytes("cut short"), address);
            Probe.show("received", () -> receiver.receive(buffer).equals(sender.getLocalAddress()) + " " + Loopback.text(buffer));
            Probe.show("empty", () -> sender.send(Loopback.bytes(""), address) + " [" + Loopback.receive(receiver) + "]");
            Probe.show("too long", () -> sender.send(ByteBuffer.allocate(70_000), address));
            Probe.show("taken", () -> DatagramChannel.open().bind(address));
            receiver.socket().setSoTimeout(10);
            Probe.attempt("none in time", () -> receiver.socket().receive(new DatagramPacket(new byte[1], 1)));
            receiver.configureBlocking(false);
            Probe.show("none", () -> receiver.receive(buffer.clear()));
        }
    }
}
