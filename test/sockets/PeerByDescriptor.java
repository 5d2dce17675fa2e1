// Net.remoteAddress, which the JDK itself never calls on Linux, works for a library that reaches it.
// OPTIONS: --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
// CHECK: peer: true
// CHECK: no peer: java.net.ConnectException: Transport endpoint is not connected

import module java.base;

class PeerByDescriptor {
    static Object call(Method method, Channel channel) throws Exception {
        Object descriptor = Class.forName("sun.nio.ch.SelChImpl").getMethod("getFD").invoke(channel);
        method.setAccessible(true);
        try {
            return method.invoke(null, descriptor);
        } catch (InvocationTargetException wrapper) {
            throw (Exception) wrapper.getCause();
        }
    }

    static void main(String[] args) throws Exception {
        Class<?> net = Class.forName("sun.nio.ch.Net");
        Method remoteAddress = net.getDeclaredMethod("remoteAddress", FileDescriptor.class);
        try (var server = ServerSocketChannel.open().bind(Loopback.ANY_PORT); var client = SocketChannel.open(server.getLocalAddress());
                var peer = server.accept()) {
            Probe.show("peer", () -> call(remoteAddress, peer).equals(client.getLocalAddress()));
            Probe.show("no peer", () -> call(remoteAddress, server));
        }
    }
}
