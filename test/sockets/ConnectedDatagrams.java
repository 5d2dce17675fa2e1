// A connected datagram channel reads and writes, learns that nobody listens, and keeps its port when it disconnects.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: scattered: 8 hered
// CHECK: unreachable: java.net.PortUnreachableException
// CHECK: disconnected: null true

import module java.base;

class ConnectedDatagrams {
    static void main(String[] args) throws Exception {
        try (var first = DatagramChannel.open().bind(Loopback.ANY_PORT); var second = DatagramChannel.open().bind(Loopback.ANY_PORT)) {
            SocketAddress address = first.getLocalAddress();
            first.connect(second.getLocalAddress());
            second.connect(address);
            ByteBuffer[] parts = {ByteBuffer.allocate(3), ByteBuffer.allocateDirect(9)};
            first.write(new ByteBuffer[] {Loopback.bytes("gath"), Loopback.bytes("ered")});
            Probe.show("scattered", () -> second.read(parts) + " " + Loopback.text(parts[1]));
            Probe.show("plain", () -> second.write(Loopback.bytes("back")) + " " + first.read(parts[1].clear()));
            Probe.show("too long", () -> first.write(ByteBuffer.allocate(70_000)));
            // A connected socket takes packets only from its peer, which from here on is itself.
            second.disconnect().connect(second.getLocalAddress());
            first.write(Loopback.bytes("lost"));
            Probe.show("unreachable", () -> first.read(parts[1].clear()));
            first.write(Loopback.bytes("lost"));
            Probe.show("unreachable, scattering", () -> first.read(parts));
            first.write(Loopback.bytes("lost"));
            Probe.show("unreachable, receiving", () -> Loopback.receive(first));
            Probe.show("disconnected", () -> first.disconnect().getRemoteAddress() + " " + first.getLocalAddress().equals(address));
        }
    }
}
