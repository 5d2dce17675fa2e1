// A TCP connection knows both its ends, carries bytes each way, and can be shut in one direction.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: peer: /127.0.0.1 true
// CHECK: available: 4 2

import module java.base;

class Streams {
    static void main(String[] args) throws Exception {
        try (var server = new ServerSocket(0, 5, Loopback.HOST); var client = new Socket(Loopback.HOST, server.getLocalPort());
                var peer = server.accept()) {
            Probe.show("peer", () -> peer.getInetAddress() + " " + peer.getRemoteSocketAddress().equals(client.getLocalSocketAddress()));
            byte[] large = new byte[3_000_000];
            new Random(6).nextBytes(large);
            var received = new FutureTask<>(peer.getInputStream()::readAllBytes);
            new Thread(received).start();
            client.getOutputStream().write(large);
            client.shutdownOutput();
            Probe.show("large", () -> Arrays.equals(received.get(), large));
            Probe.attempt("after shutting", () -> client.getOutputStream().write(1));
            peer.getOutputStream().write(new byte[] {4, 5, 6});
            Probe.show("available", () -> client.getInputStream().read() + " " + client.getInputStream().available());
            client.shutdownInput();
            Probe.show("input is shut", client::getInputStream);
        }
    }
}
