// Permissions are set at creation or later, with or without following links, and decide what is accessible.
// CHECK: rwxr-x--x: 100751

import module java.base;

class PosixPermissions {
    static String mode(Path path) throws IOException {
        return Integer.toOctalString((int) Files.getAttribute(path, "unix:mode")) + " ";
    }

    static void main(String[] args) throws Exception {
        Path file = Files.createFile(Path.of("file"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("r--------")));
        Probe.show("created", () -> mode(file));
        for (String text : List.of("rwxr-x--x", "-w--w--w-", "---------")) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(text));
            Probe.show(text, () -> mode(file) + List.of(Files.isReadable(file), Files.isWritable(file), Files.isExecutable(file)));
            Probe.attempt("may run", () -> file.getFileSystem().provider().checkAccess(file, AccessMode.EXECUTE));
        }
        Probe.show("set-user-id", () -> mode(Files.setAttribute(file, "unix:mode", 04700)));
        Path link = Files.createSymbolicLink(Path.of("link"), file);
        for (Path path : List.of(file, link)) {
            Probe.show("without following " + path, () -> mode(Files.setAttribute(path, "unix:mode", 0640, LinkOption.NOFOLLOW_LINKS)));
        }
        Probe.show("through a link", () -> mode(Files.setAttribute(link, "unix:mode", 0604)));
        Probe.show("nothing", () -> Files.setPosixFilePermissions(Path.of("nothing"), Set.of()));
        Probe.show("folder", () -> mode(Files.createDirectory(Path.of("folder"), PosixFilePermissions.asFileAttribute(Set.of()))));
        Probe.show("in a closed folder", () -> Files.createFile(Path.of("folder/file")));
    }
}
