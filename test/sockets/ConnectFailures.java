// A port that is taken, refuses or stays silent gives the exception that java gives.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: taken: java.net.BindException: Address already in use
// CHECK: nobody: java.net.SocketTimeoutException: Accept timed out
// CHECK: refused: java.net.ConnectException: Connection refused

import module java.base;

class ConnectFailures {
    static void main(String[] args) throws Exception {
        try (var server = new ServerSocket(0, 5, Loopback.HOST); var holder = SocketChannel.open()) {
            Probe.show("taken", () -> new ServerSocket(server.getLocalPort(), 5, Loopback.HOST));
            server.setSoTimeout(10);
            Probe.show("nobody", server::accept);
            Socket unanswered = new Socket(Loopback.HOST, server.getLocalPort());
            unanswered.setSoTimeout(10);
            Probe.show("silent", unanswered.getInputStream()::read);
            SocketAddress refusing = Loopback.refusing(holder);
            Probe.attempt("refused", () -> new Socket().connect(refusing));
            Probe.attempt("refused in time", () -> new Socket().connect(refusing, 60_000));
            Probe.show("refused channel", () -> SocketChannel.open(refusing));
            Probe.attempt("refused without blocking", () -> {
                SocketChannel channel = SocketChannel.open();
                channel.configureBlocking(false);
                channel.connect(refusing);
                Await.until(channel::finishConnect);
            });
            Probe.show("refused asynchronously", () -> AsynchronousSocketChannel.open().connect(refusing).get());
        }
    }
}
