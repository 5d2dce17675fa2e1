// A lock on a range keeps other processes out of it until it is released, but for those that share it.
// CHECK: overlapping: java.nio.channels.OverlappingFileLockException
// CHECK: byte 5: shared false, exclusive false
// CHECK: byte 25: shared true, exclusive false
// CHECK: byte 5: shared true, exclusive true

import module java.base;
import static java.nio.file.StandardOpenOption.*;

class Locks {
    static boolean canLock(FileChannel channel, long position, boolean shared) throws IOException {
        try (FileLock lock = channel.tryLock(position, 1, shared)) {
            return lock != null;
        }
    }

    static void main(String[] args) throws Exception {
        try (var channel = FileChannel.open(Path.of("file"), CREATE, READ, WRITE)) {
            if (args.length > 0) {
                for (long position : new long[] {5, 10, 25, 1L << 40}) {
                    Probe.show("byte " + position, () -> "shared " + canLock(channel, position, true)
                            + ", exclusive " + canLock(channel, position, false));
                }
                return;
            }
            FileLock first = channel.lock(0, 10, false);
            channel.lock(20, 10, true);
            FileLock rest = channel.tryLock(100, Long.MAX_VALUE - 100, false);
            FileChannel sameFile = FileChannel.open(Files.createLink(Path.of("link"), Path.of("file")), WRITE);
            Probe.show("overlapping", () -> sameFile.tryLock(9, 2, false));
            Again.run(List.of(), "child");
            first.release();
            rest.release();
            Again.run(List.of(), "child");
            // Closing any channel of the file would have dropped the locks.
            sameFile.close();
        }
    }
}
