// A pipe's ends don't block when told not to, and each notices when the other closes.
// CHECK: full: 0
// CHECK: no reader: java.io.IOException: Broken pipe

import module java.base;

class ChannelPipes {
    static void main(String[] args) throws Exception {
        Pipe pipe = Pipe.open();
        pipe.source().configureBlocking(false);
        pipe.sink().configureBlocking(false);
        ByteBuffer buffer = ByteBuffer.allocate(2_000_000);
        Probe.show("empty", () -> pipe.source().read(buffer));
        int written = pipe.sink().write(buffer);
        Probe.show("full", () -> pipe.sink().write(buffer));
        pipe.sink().close();
        Probe.show("drained", () -> (pipe.source().read(buffer.clear()) == written) + " " + pipe.source().read(buffer));
        Pipe broken = Pipe.open();
        broken.source().close();
        Probe.show("no reader", () -> broken.sink().write(buffer));
    }
}
