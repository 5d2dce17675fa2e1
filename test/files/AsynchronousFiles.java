// An asynchronous file channel reads, writes and locks on other threads, and hands over their failures.
// CHECK: read: 3 [0, 1, 2, 0]

import module java.base;
import static java.nio.file.StandardOpenOption.*;

class AsynchronousFiles {
    static void main(String[] args) throws Exception {
        try (var channel = AsynchronousFileChannel.open(Path.of("file"), CREATE, READ, WRITE)) {
            Probe.show("write", () -> channel.write(ByteBuffer.wrap(new byte[] {1, 2}), 5).get() + " " + channel.size());
            ByteBuffer read = ByteBuffer.allocate(4);
            Probe.show("read", () -> channel.read(read, 4).get() + " " + Arrays.toString(read.array()));
            Probe.show("at the end", () -> channel.read(read, 7).get());
            Probe.show("lock", () -> channel.lock().get());
            Probe.show("truncate", () -> channel.truncate(1).size());
        }
        Probe.show("full", () -> AsynchronousFileChannel.open(Path.of("/dev/full"), WRITE).write(ByteBuffer.allocate(1), 0).get());
    }
}
