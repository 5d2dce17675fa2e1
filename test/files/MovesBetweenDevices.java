// A move to another file system copies the file with its attributes, and can't be atomic.
// REQUIRES: second-file-system
// CHECK: atomically: java.nio.file.AtomicMoveNotSupportedException
// CHECK: there and back: text rw-r----- 1970-01-01T00:00:05Z

import module java.base;

class MovesBetweenDevices {
    static void main(String[] args) throws Exception {
        Path file = Files.writeString(Path.of("file"), "text");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Files.setLastModifiedTime(file, FileTime.fromMillis(5000));
        Path elsewhere = Files.createTempDirectory(Path.of("/dev/shm"), "jaot-test");
        // The link keeps the random name out of the messages.
        Path far = Files.createSymbolicLink(Path.of("far"), elsewhere).resolve("file");
        try {
            Probe.show("atomically", () -> Files.move(file, far, StandardCopyOption.ATOMIC_MOVE));
            Probe.show("by File", () -> file.toFile().renameTo(far.toFile()));
            Probe.show("hard link", () -> Files.createLink(far, file));
            Probe.show("there and back", () -> Files.readString(Files.move(Files.move(file, far), file)) + " "
                    + PosixFilePermissions.toString(Files.getPosixFilePermissions(file)) + " " + Files.getLastModifiedTime(file));
            new ProcessBuilder("mkfifo", "pipe").start().waitFor();
            Probe.show("a pipe", () -> Files.getAttribute(Files.move(Files.move(Path.of("pipe"), far), Path.of("back")), "isOther"));
            Probe.show("a full folder", () -> Files.move(Files.createDirectories(Path.of("full/inner")).getParent(), far));
        } finally {
            Files.deleteIfExists(far);
            Files.delete(elsewhere);
        }
    }
}
