// Each class that opens a file names the path and the cause when it can't.
// CHECK: input: java.io.FileNotFoundException: no/such (No such file or directory)
// CHECK: channel: java.nio.file.NoSuchFileException: no/such

import module java.base;

class OpenFailures {
    static void main(String[] args) throws Exception {
        Files.createFile(Path.of("file"));
        Files.createDirectory(Path.of("folder"));
        Files.createSymbolicLink(Path.of("loop"), Path.of("loop"));
        // Root may open this one, under java too.
        Files.setPosixFilePermissions(Files.createFile(Path.of("forbidden")), Set.of());
        for (String name : List.of("no/such", "folder", "file/below", "loop", "forbidden", "", "x".repeat(256), "a\0b")) {
            Probe.attempt("input", () -> new FileInputStream(name).close());
            Probe.attempt("output", () -> new FileOutputStream(name).close());
            Probe.attempt("random, to read", () -> new RandomAccessFile(name, "r").close());
            Probe.attempt("random, to write", () -> new RandomAccessFile(name, "rw").close());
            Probe.attempt("channel", () -> FileChannel.open(Path.of(name), StandardOpenOption.WRITE).close());
        }
    }
}
