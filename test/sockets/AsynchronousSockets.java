// Asynchronous channels accept, connect, read and time out on their group's threads.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: read: 5 later
// CHECK: timed out: java.nio.channels.InterruptedByTimeoutException

import module java.base;

class AsynchronousSockets {
    static void main(String[] args) throws Exception {
        var group = AsynchronousChannelGroup.withFixedThreadPool(2, Thread.ofPlatform().factory());
        var server = AsynchronousServerSocketChannel.open(group).bind(Loopback.ANY_PORT);
        var client = AsynchronousSocketChannel.open(group);
        var accepted = server.accept();
        client.connect(server.getLocalAddress()).get();
        ByteBuffer buffer = ByteBuffer.allocate(9);
        var read = client.read(buffer);
        accepted.get().write(Loopback.bytes("later")).get();
        Probe.show("read", () -> read.get() + " " + Loopback.text(buffer));
        var outcome = new CompletableFuture<>();
        client.read(buffer.clear(), 10, TimeUnit.MILLISECONDS, null, new CompletionHandler<>() {
            public void completed(Integer count, Object unused) {
                outcome.complete(count);
            }

            public void failed(Throwable failure, Object unused) {
                outcome.complete(failure);
            }
        });
        Probe.show("timed out", outcome::get);
        var pending = server.accept();
        group.shutdownNow();
        Probe.show("pending", pending::get);
        Probe.show("ended", () -> group.awaitTermination(1, TimeUnit.HOURS));
    }
}
