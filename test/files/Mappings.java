// A mapping shares its changes with the file or keeps them private, from any offset.
// CHECK: shared: 7
// CHECK: private: 8 7

import module java.base;
import static java.nio.channels.FileChannel.MapMode.*;
import static java.nio.file.StandardOpenOption.*;

class Mappings {
    static void main(String[] args) throws Exception {
        Path path = Path.of("file");
        try (var channel = FileChannel.open(path, CREATE, StandardOpenOption.READ, WRITE)) {
            ByteBuffer shared = channel.map(READ_WRITE, 5000, 70_000).put(1, (byte) 7).put(69_999, (byte) 1);
            Probe.show("grown", channel::size);
            Probe.show("shared", () -> Files.readAllBytes(path)[5001]);
            ByteBuffer own = channel.map(PRIVATE, 5001, 10).put(0, (byte) 8);
            Probe.show("private", () -> own.get(0) + " " + shared.get(1));
            MappedByteBuffer readOnly = channel.map(READ_ONLY, 0, 6000);
            channel.write(ByteBuffer.wrap(new byte[] {9}), 3);
            Probe.show("sees a write", () -> readOnly.get(3));
            Probe.show("read only", () -> readOnly.put(0, (byte) 1));
            Probe.show("empty", () -> channel.map(READ_ONLY, 0, 0).capacity());
            try (Arena arena = Arena.ofConfined()) {
                channel.map(READ_WRITE, 5_000_000_000L, 1, arena).set(ValueLayout.JAVA_BYTE, 0, (byte) 5);
            }
            Probe.show("beyond 4 GB", () -> channel.size() + " " + channel.map(READ_ONLY, 5_000_000_000L, 1).get());
        }
        Probe.show("longer than a read-only file", () -> FileChannel.open(Files.createFile(Path.of("empty"))).map(READ_ONLY, 0, 1));
        Probe.show("device", () -> FileChannel.open(Path.of("/dev/null"), StandardOpenOption.READ, WRITE).map(READ_ONLY, 0, 1));
    }
}
