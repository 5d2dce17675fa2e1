// A file channel reads and writes at its position or a given one, with one buffer or several.
// CHECK: contents: abXYef
// CHECK: folder: java.io.IOException: Is a directory

import module java.base;
import static java.nio.file.StandardOpenOption.*;

class ChannelReadsAndWrites {
    static ByteBuffer text(String text) {
        return ByteBuffer.wrap(text.getBytes());
    }

    static void main(String[] args) throws Exception {
        Path path = Path.of("file");
        try (var channel = FileChannel.open(path, CREATE_NEW, READ, WRITE)) {
            Probe.show("write", () -> channel.write(text("ab")));
            Probe.show("gather", () -> channel.write(new ByteBuffer[] {text("c"), text(""), text("def")}));
            Probe.show("write at", () -> channel.write(text("XY"), 2) + " " + channel.position());
            Probe.show("contents", () -> Files.readString(path));
            ByteBuffer[] parts = {ByteBuffer.allocate(2), ByteBuffer.allocateDirect(9)};
            Probe.show("scatter", () -> channel.position(1).read(parts) + " " + parts[0].get(1) + " " + parts[1].position());
            Probe.show("read at", () -> channel.read(ByteBuffer.allocate(9), 4));
            Probe.show("at the end", () -> channel.read(parts) + " " + channel.read(parts[1]) + " " + channel.read(parts[1], 6));
            Probe.show("truncate", () -> channel.truncate(3).size() + " " + channel.position());
            Probe.show("overflowing", () -> channel.write(text("ab"), Long.MAX_VALUE));
            Probe.attempt("force", () -> channel.force(true));
            Probe.attempt("force the data", () -> channel.force(false));
        }
        Probe.show("append", () -> FileChannel.open(path, APPEND).position(0).write(text("!")) + " " + Files.readString(path));
        Probe.show("create again", () -> FileChannel.open(path, CREATE_NEW, WRITE));
        FileChannel folder = FileChannel.open(Path.of("."));
        Probe.show("folder", () -> folder.read(ByteBuffer.allocate(1)));
        Probe.show("folder at", () -> folder.read(ByteBuffer.allocate(1), 0));
        Probe.show("folder, scattering", () -> folder.read(new ByteBuffer[] {ByteBuffer.allocate(1)}));
        FileChannel full = FileChannel.open(Path.of("/dev/full"), WRITE);
        Probe.show("full", () -> full.write(text("a")));
        Probe.show("full at", () -> full.write(text("a"), 0));
        Probe.show("full, gathering", () -> full.write(new ByteBuffer[] {text("a")}));
        Probe.attempt("force a device", () -> full.force(true));
    }
}
