// A secure directory stream works on the folder that it opened, even after that has been renamed.
// CHECK: moved: [renamed/sub/inner]

import module java.base;

class SecureDirectories {
    static void main(String[] args) throws Exception {
        Files.createDirectories(Path.of("folder/sub"));
        Path file = Path.of("file");
        try (var folder = (SecureDirectoryStream<Path>) Files.newDirectoryStream(Path.of("folder"));
                var sub = folder.newDirectoryStream(Path.of("sub"))) {
            Files.move(Path.of("folder"), Path.of("renamed"));
            try (var out = folder.newByteChannel(file, Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE))) {
                out.write(ByteBuffer.allocate(3));
            }
            var view = folder.getFileAttributeView(file, PosixFileAttributeView.class);
            view.setPermissions(PosixFilePermissions.fromString("rw-r-----"));
            view.setTimes(FileTime.fromMillis(5000), null, null);
            view.setOwner(view.getOwner());
            PosixFileAttributes read = view.readAttributes();
            Probe.show("file", () -> read.size() + " " + new TreeSet<>(read.permissions()) + " " + read.lastModifiedTime());
            Probe.attempt("without following", () -> folder.getFileAttributeView(file, PosixFileAttributeView.class,
                    LinkOption.NOFOLLOW_LINKS).setPermissions(read.permissions()));
            Probe.show("itself", () -> folder.getFileAttributeView(BasicFileAttributeView.class).readAttributes().isDirectory());
            Probe.show("list a file", () -> folder.newDirectoryStream(file));
            Probe.attempt("delete a file as a folder", () -> folder.deleteDirectory(file));
            folder.move(file, sub, Path.of("inner"));
            Probe.show("moved", () -> Files.list(Path.of("renamed/sub")).toList());
            Probe.attempt("move nothing", () -> folder.move(file, sub, file));
            Probe.show("open nothing", () -> folder.newByteChannel(file, Set.of()));
            Probe.show("attributes of nothing", view::readAttributes);
            Probe.attempt("delete a full folder", () -> folder.deleteDirectory(Path.of("sub")));
            Probe.attempt("delete a folder as a file", () -> folder.deleteFile(Path.of("sub")));
            Probe.attempt("delete", () -> sub.deleteFile(Path.of("inner")));
            Probe.attempt("delete the folder", () -> folder.deleteDirectory(Path.of("sub")));
        }
    }
}
