// What the cases of sockets share. They talk only to sockets that they hold themselves.

import module java.base;

final class Loopback {
    static final InetAddress HOST = Inet4Address.ofLiteral("127.0.0.1");
    static final InetSocketAddress ANY_PORT = new InetSocketAddress(HOST, 0);

    /** An address that refuses connections: the socket that holds it does not listen. */
    static SocketAddress refusing(SocketChannel holder) throws IOException {
        return holder.bind(ANY_PORT).getLocalAddress();
    }

    /** Runs the case again in a network of its own, which has only lo, and returns true; or returns false there. */
    static boolean ranInOwnNetwork(String[] args, String setUp) throws Exception {
        if (args.length == 0) {
            String script = "set -e; ip link set lo up; " + setUp + "\nexec \"$@\"";
            Again.run(List.of("unshare", "--map-root-user", "--net", "sh", "-c", script, "sh"), "inside");
        }
        return args.length == 0;
    }

    static <T> void showSet(NetworkChannel channel, SocketOption<T> option, T value) {
        Probe.show(option + " = " + value, () -> channel.setOption(option, value).getOption(option));
    }

    static ByteBuffer bytes(String text) {
        return ByteBuffer.wrap(text.getBytes());
    }

    static String text(ByteBuffer filled) {
        return StandardCharsets.UTF_8.decode(filled.flip()).toString();
    }

    static String receive(DatagramChannel channel) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(99);
        channel.receive(buffer);
        return text(buffer);
    }
}
