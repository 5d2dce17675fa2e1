// A selector tells when a channel can connect, accept, read or write, and can be woken, on epoll and on poll.
// ALSO: -Djava.net.preferIPv4Stack=true
// ALSO: -Djava.nio.channels.spi.SelectorProvider=sun.nio.ch.PollSelectorProvider
// CHECK: woken: 0 0
// CHECK: scattered: 8 hered
// CHECK: end: -1

import module java.base;

class Selectors {
    static void main(String[] args) throws Exception {
        try (var selector = Selector.open(); var server = ServerSocketChannel.open().bind(Loopback.ANY_PORT);
                var client = SocketChannel.open()) {
            Probe.show("woken", () -> selector.wakeup().select() + " " + selector.select(10));
            SelectionKey accepting = server.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
            Probe.show("nobody yet", server::accept);
            client.configureBlocking(false);
            client.connect(server.getLocalAddress());
            selector.select(key -> Probe.show("acceptable", key::isAcceptable));
            accepting.cancel();
            SelectionKey talking = client.register(selector, SelectionKey.OP_CONNECT | SelectionKey.OP_WRITE);
            selector.select(key -> Probe.show("connected", client::finishConnect));
            talking.interestOps(SelectionKey.OP_READ);
            Probe.show("empty", () -> client.read(ByteBuffer.allocate(1)) + " " + selector.selectNow());
            try (var peer = server.accept()) {
                peer.write(new ByteBuffer[] {Loopback.bytes("gath"), Loopback.bytes("ered")});
            }
            ByteBuffer[] parts = {ByteBuffer.allocate(3), ByteBuffer.allocateDirect(9)};
            selector.select(key -> Probe.show("scattered", () -> client.read(parts) + " " + Loopback.text(parts[1])));
            selector.select(key -> Probe.show("end", () -> client.read(ByteBuffer.allocate(1))));
        }
    }
}
