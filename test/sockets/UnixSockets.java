// A Unix socket has a path or none, carries bytes, and knows who its peer is.
// CHECK: ends: größe [] client
// CHECK: absent: java.net.SocketException: No such file or directory
// CHECK: path of 107: java.net.SocketException: Unix domain path too long
// OPTIONS: -Djdk.net.unixdomain.tmpdir=.

import module java.base;
import static java.net.StandardProtocolFamily.UNIX;

class UnixSockets {
    static void main(String[] args) throws Exception {
        var address = UnixDomainSocketAddress.of("größe");
        try (var server = ServerSocketChannel.open(UNIX).bind(address); var client = SocketChannel.open(address);
                var peer = server.accept(); var named = SocketChannel.open(UNIX).bind(UnixDomainSocketAddress.of("client"))) {
            named.connect(address);
            Probe.show("ends", () -> peer.getLocalAddress() + " [" + peer.getRemoteAddress() + "] " + server.accept().getRemoteAddress());
            ByteBuffer buffer = ByteBuffer.allocate(9);
            Probe.show("bytes", () -> client.write(Loopback.bytes("text")) + " " + peer.read(buffer) + " " + Loopback.text(buffer));
            Probe.show("credentials", () -> peer.getOption(jdk.net.ExtendedSocketOptions.SO_PEERCRED));
            // Under java the message describes whatever error the thread had last.
            Probe.showBriefly("no peer", () -> SocketChannel.open(UNIX).getOption(jdk.net.ExtendedSocketOptions.SO_PEERCRED));
            server.configureBlocking(false);
            Probe.show("nobody", server::accept);
        }
        Probe.show("taken", () -> ServerSocketChannel.open(UNIX).bind(address));
        Probe.show("refused", () -> SocketChannel.open(address));
        Probe.show("absent", () -> SocketChannel.open(UnixDomainSocketAddress.of("nothing")));
        for (int length : new int[] {106, 107}) {
            Probe.attempt("path of " + length, () -> SocketChannel.open(UNIX).bind(UnixDomainSocketAddress.of("x".repeat(length))));
        }
        try (var server = ServerSocketChannel.open(UNIX).bind(null)) {
            Probe.show("made-up name", () -> Files.exists(((UnixDomainSocketAddress) server.getLocalAddress()).getPath()));
        }
    }
}
