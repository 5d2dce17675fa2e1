// Files.copy copies contents, and attributes and links when asked to.
// CHECK: contents: -1
// CHECK: over a file: java.nio.file.FileAlreadyExistsException: plain

import module java.base;

class Copies {
    static String describe(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path)) + " " + Files.getLastModifiedTime(path);
    }

    static void main(String[] args) throws Exception {
        byte[] bytes = new byte[2_500_001];
        new Random(2).nextBytes(bytes);
        Path file = Files.write(Path.of("file"), bytes);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx-w--w-"));
        Files.setLastModifiedTime(file, FileTime.fromMillis(5000));
        Path link = Files.createSymbolicLink(Path.of("link"), file);
        Probe.show("contents", () -> Files.mismatch(file, Files.copy(link, Path.of("plain"))));
        Probe.show("over a file", () -> Files.copy(file, Path.of("plain")));
        Probe.show("attributes", () -> describe(
                Files.copy(file, Path.of("plain"), StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING)));
        Probe.show("link", () -> Files.readSymbolicLink(
                Files.copy(link, Path.of("second link"), LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES)));
        Path folder = Files.createDirectories(Path.of("folder/inner")).getParent();
        Files.setLastModifiedTime(folder, FileTime.fromMillis(7000));
        Probe.show("folder", () -> describe(Files.copy(folder, Path.of("empty"), StandardCopyOption.COPY_ATTRIBUTES)));
        Probe.show("nothing", () -> Files.copy(Path.of("nothing"), Path.of("other")));
        Probe.show("into nothing", () -> Files.copy(file, Path.of("no/such")));
        Probe.show("over a full folder", () -> Files.copy(file, folder, StandardCopyOption.REPLACE_EXISTING));
    }
}
