// A socket that is the process's standard input, as under inetd, becomes a channel of its kind.
// OPTIONS: -Djava.net.preferIPv4Stack=true
// CHECK: none: null
// CHECK: connection: hello /127.0.0.1 true
// CHECK: listener: accepted
// CHECK: datagram: ping
// CHECK: unix: hello socket

import module java.base;

class InheritedChannels {
    static final String INETD = """
            import os, socket, subprocess, sys
            kind = sys.argv[1]
            family = socket.AF_UNIX if kind == "unix" else socket.AF_INET
            style = socket.SOCK_DGRAM if kind == "datagram" else socket.SOCK_STREAM
            server, client = socket.socket(family, style), socket.socket(family, style)
            server.bind("socket" if kind == "unix" else ("127.0.0.1", 0))
            if kind != "datagram":
                server.listen()
            client.connect(server.getsockname())
            if kind == "datagram":
                client.send(b"ping")
            if kind == "connection":
                os.environ["PORT"] = str(client.getsockname()[1])
            given = server.accept()[0] if kind in ("connection", "unix") else server
            subprocess.run(sys.argv[2:], stdin=given, check=True)
            print(kind + ":", client.recv(100).decode())
            """;

    static void main(String[] args) throws Exception {
        if (args.length == 0) {
            Probe.show("none", System::inheritedChannel);
            for (String kind : List.of("connection", "listener", "datagram", "unix")) {
                Again.run(List.of("python3", "-c", INETD, kind), "child");
            }
            return;
        }
        try (Channel inherited = System.inheritedChannel()) {
            switch (inherited) {
                case ServerSocketChannel listener -> listener.accept().write(Loopback.bytes("accepted"));
                case DatagramChannel datagrams -> {
                    ByteBuffer packet = ByteBuffer.allocate(9);
                    SocketAddress sender = datagrams.receive(packet);
                    datagrams.send(packet.flip(), sender);
                }
                case SocketChannel tcp when tcp.getRemoteAddress() instanceof InetSocketAddress peer ->
                        tcp.write(Loopback.bytes("hello " + peer.getAddress() + " " + System.getenv("PORT").equals("" + peer.getPort())));
                default -> ((SocketChannel) inherited).write(Loopback.bytes("hello " + ((SocketChannel) inherited).getLocalAddress()));
            }
        }
    }
}
