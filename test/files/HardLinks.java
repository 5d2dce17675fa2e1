// A hard link is the same file under another name.
// CHECK: links: 2

import module java.base;

class HardLinks {
    static void main(String[] args) throws Exception {
        Path file = Files.writeString(Path.of("file"), "text");
        Path link = Files.createLink(Path.of("link"), file);
        Probe.show("links", () -> Files.getAttribute(file, "unix:nlink"));
        Probe.show("same", () -> Files.isSameFile(file, link) + " " + Files.isSameFile(file, Path.of(".")));
        Probe.show("exists", () -> Files.createLink(link, file));
        Probe.show("to nothing", () -> Files.createLink(Path.of("other"), Path.of("nothing")));
        Probe.show("to a folder", () -> Files.createLink(Path.of("other"), Files.createDirectory(Path.of("folder"))));
        Files.delete(file);
        Probe.show("outlives the first name", () -> Files.readString(link) + " " + Files.getAttribute(link, "unix:nlink"));
    }
}
