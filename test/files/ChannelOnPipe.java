// A channel on a named pipe has no position, and its stream skips by reading.
// CHECK: position: java.io.IOException: Illegal seek

import module java.base;

class ChannelOnPipe {
    static void main(String[] args) throws Exception {
        new ProcessBuilder("mkfifo", "pipe").start().waitFor();
        try (var channel = FileChannel.open(Path.of("pipe"), StandardOpenOption.READ, StandardOpenOption.WRITE);
                InputStream in = Files.newInputStream(Path.of("pipe"))) {
            channel.write(ByteBuffer.wrap(new byte[] {0, 1, 2, 3, 4}));
            Probe.show("position", channel::position);
            Probe.show("seek", () -> channel.position(1));
            Probe.show("read at", () -> channel.read(ByteBuffer.allocate(1), 0));
            Probe.show("size", channel::size);
            Probe.show("available", in::available);
            Probe.show("skip", () -> in.skip(2) + " " + in.read());
        }
        try (InputStream in = Files.newInputStream(Files.write(Path.of("file"), new byte[9]))) {
            Probe.show("a plain file", () -> in.skip(2) + " " + in.available());
        }
    }
}
