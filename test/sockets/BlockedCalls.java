// A thread that is blocked on a socket wakes when the socket is closed or the thread is interrupted.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: accept, closed: java.nio.channels.AsynchronousCloseException
// CHECK: read, interrupted: java.nio.channels.ClosedByInterruptException
// CHECK: stream, closed: java.net.SocketException: Socket closed

import module java.base;

class BlockedCalls {
    static Thread blocked(String label, String method, Probe.Value call) throws Exception {
        Thread thread = Thread.ofPlatform().start(() -> Probe.show(label, call));
        Await.inside(thread, method);
        return thread;
    }

    static void main(String[] args) throws Exception {
        try (var server = ServerSocketChannel.open().bind(Loopback.ANY_PORT)) {
            var idle = ServerSocketChannel.open().bind(Loopback.ANY_PORT);
            Thread thread = blocked("accept, closed", "implAccept", idle::accept);
            idle.close();
            thread.join();

            SocketChannel channel = SocketChannel.open(server.getLocalAddress());
            thread = blocked("read, interrupted", "read0", () -> channel.read(ByteBuffer.allocate(1)));
            thread.interrupt();
            thread.join();

            Socket socket = new Socket(Loopback.HOST, server.socket().getLocalPort());
            thread = blocked("stream, closed", "tryRead", socket.getInputStream()::read);
            socket.close();
            thread.join();

            DatagramChannel datagrams = DatagramChannel.open().bind(Loopback.ANY_PORT);
            thread = blocked("receive, closed", "receive0", () -> Loopback.receive(datagrams));
            datagrams.close();
            thread.join();
        }
    }
}
