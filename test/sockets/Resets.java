// A connection that its peer has reset fails to read and to write, and the process gets no SIGPIPE.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: read: java.net.SocketException: Connection reset
// CHECK: write: java.io.IOException: Broken pipe

import module java.base;

class Resets {
    static SocketChannel reset() throws IOException {
        try (var server = ServerSocketChannel.open().bind(Loopback.ANY_PORT)) {
            SocketChannel client = SocketChannel.open(server.getLocalAddress());
            server.accept().setOption(StandardSocketOptions.SO_LINGER, 0).close();
            return client;
        }
    }

    static void main(String[] args) throws Exception {
        ByteBuffer[] buffers = {ByteBuffer.allocate(1)};
        SocketChannel channel = reset();
        Probe.show("read", () -> channel.read(buffers[0]));
        Probe.show("write", () -> channel.write(buffers[0]));
        Probe.show("gather", () -> channel.write(buffers));
        Probe.show("scatter", () -> reset().read(buffers));
        Probe.show("stream", () -> reset().socket().getInputStream().read());
        Probe.attempt("urgent", () -> channel.socket().sendUrgentData(1));
        Probe.attempt("shut", channel::shutdownOutput);
    }
}
