// A user's attributes are written, listed, read, copied and removed, or refused where the file system has none.
// CHECK: nothing: java.nio.file.NoSuchFileException

import module java.base;

class ExtendedAttributes {
    static void main(String[] args) throws Exception {
        Path file = Files.createFile(Path.of("file"));
        var view = Files.getFileAttributeView(file, UserDefinedFileAttributeView.class);
        Probe.show("none", view::list);
        Probe.show("write", () -> view.write("colour", ByteBuffer.wrap("green".getBytes())));
        Probe.show("write nothing", () -> view.write("größe", ByteBuffer.allocateDirect(0)));
        Probe.show("list", () -> new TreeSet<>(view.list()));
        Probe.show("size", () -> view.size("colour"));
        Probe.show("read", () -> Files.getAttribute(file, "user:colour"));
        Probe.show("too little room", () -> view.read("colour", ByteBuffer.allocate(2)));
        Probe.show("too large", () -> view.write("large", ByteBuffer.allocate(70_000)));
        Probe.show("copied", () -> Files.getAttribute(
                Files.copy(file, Path.of("copy"), StandardCopyOption.COPY_ATTRIBUTES), "user:colour"));
        Probe.attempt("delete", () -> view.delete("colour"));
        Probe.attempt("delete again", () -> view.delete("colour"));
        Probe.show("deleted", () -> view.size("colour"));
        Probe.show("as DOS has them", () -> Files.getAttribute(Files.setAttribute(file, "dos:hidden", true), "dos:hidden"));
        Probe.show("nothing", () -> Files.getAttribute(Path.of("nothing"), "user:colour"));
    }
}
