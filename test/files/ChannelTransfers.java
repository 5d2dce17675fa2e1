// Channels transfer between files, to pipes and to files that append, and stop at the source's end.
// CHECK: to: 4 2345

import module java.base;
import static java.nio.file.StandardOpenOption.*;

class ChannelTransfers {
    static void main(String[] args) throws Exception {
        Path to = Path.of("to");
        try (var source = FileChannel.open(Files.writeString(Path.of("from"), "0123456789"));
                var target = FileChannel.open(to, CREATE, WRITE);
                var appending = FileChannel.open(to, APPEND)) {
            Probe.show("to", () -> source.transferTo(2, 4, target) + " " + Files.readString(to));
            Probe.show("positions", () -> source.position() + " " + target.position());
            Probe.show("beyond the end", () -> source.transferTo(8, 99, target) + " " + source.transferTo(10, 1, target));
            Probe.show("from", () -> target.transferFrom(source.position(7), 1, 99) + " " + Files.readString(to));
            Probe.show("positions", () -> source.position() + " " + target.position());
            Probe.show("appending", () -> source.transferTo(0, 2, appending) + " " + Files.readString(to));
        }
        // The JDK leaves only larger transfers to the kernel.
        byte[] bytes = new byte[50_000];
        new Random(3).nextBytes(bytes);
        Path large = Files.write(Path.of("large"), bytes);
        try (var source = FileChannel.open(large); var target = FileChannel.open(to, WRITE, TRUNCATE_EXISTING)) {
            Probe.show("large to", () -> source.transferTo(0, 30_000, target));
            Probe.show("large from", () -> target.transferFrom(source.position(30_000), 30_000, 99_999));
            Probe.show("mismatch", () -> Files.mismatch(large, to));
            Probe.show("large, appending", () -> source.transferTo(0, 30_000, FileChannel.open(to, APPEND)) + " " + target.size());
            Pipe pipe = Pipe.open();
            ByteBuffer piped = ByteBuffer.allocate(20_000);
            Probe.show("pipe", () -> source.transferTo(1, 20_000, pipe.sink()) + " " + pipe.source().read(piped));
            Probe.show("piped", () -> piped.flip().equals(ByteBuffer.wrap(bytes, 1, 20_000)));
            pipe.source().close();
            Probe.show("broken pipe", () -> source.transferTo(0, 20_000, pipe.sink()));
            Probe.show("full", () -> source.transferTo(0, 50_000, FileChannel.open(Path.of("/dev/full"), WRITE)));
        }
    }
}
