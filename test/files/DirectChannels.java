// A channel that bypasses the cache takes only whole blocks, or is refused by the file system.
// CHECK: on /proc: java.

import module java.base;
import com.sun.nio.file.ExtendedOpenOption;

class DirectChannels {
    static void main(String[] args) throws Exception {
        int block = (int) Files.getFileStore(Path.of(".")).getBlockSize();
        Probe.attempt("here", () -> {
            try (var channel = FileChannel.open(Path.of("file"), StandardOpenOption.CREATE, StandardOpenOption.READ,
                    StandardOpenOption.WRITE, ExtendedOpenOption.DIRECT)) {
                Probe.show("a block", () -> channel.write(ByteBuffer.allocate(block).put(5, (byte) 9)) == block);
                ByteBuffer read = ByteBuffer.allocate(block);
                Probe.show("read", () -> channel.read(read, 0) == block && read.get(5) == 9);
                Probe.show("less", () -> channel.write(ByteBuffer.allocate(3)));
                Probe.show("out of line", () -> channel.read(read.clear(), 1));
            }
        });
        Probe.show("on /proc", () -> FileChannel.open(Path.of("/proc/version"), ExtendedOpenOption.DIRECT));
    }
}
