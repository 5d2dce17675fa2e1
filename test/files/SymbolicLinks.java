// A symbolic link keeps its target as it was written, and is followed unless the caller says otherwise.
// CHECK: target: ./größe
// CHECK: not a link: java.nio.file.NotLinkException

import module java.base;

class SymbolicLinks {
    static void main(String[] args) throws Exception {
        Path file = Files.writeString(Path.of("größe"), "twelve bytes");
        Path link = Files.createSymbolicLink(Path.of("link"), Path.of("./größe"));
        Probe.show("target", () -> Files.readSymbolicLink(link));
        Probe.show("sizes", () -> Files.size(link) + " " + Files.getAttribute(link, "size", LinkOption.NOFOLLOW_LINKS));
        Probe.attempt("open without following", () -> Files.newInputStream(link, LinkOption.NOFOLLOW_LINKS));
        Probe.show("not a link", () -> Files.readSymbolicLink(file));
        Probe.show("nothing", () -> Files.readSymbolicLink(Path.of("nothing")));
        Probe.show("exists", () -> Files.createSymbolicLink(link, file));
        for (int length : new int[] {4095, 4096}) {
            Path target = Path.of("x".repeat(length));
            Probe.show("target of " + length, () -> Files.readSymbolicLink(
                    Files.createSymbolicLink(Path.of("long" + length), target)).equals(target));
        }
        Files.delete(file);
        Probe.show("dangling", () -> Files.exists(link) + " " + Files.exists(link, LinkOption.NOFOLLOW_LINKS));
        Probe.show("loop", () -> Files.size(Files.createSymbolicLink(Path.of("loop"), Path.of("loop"))));
    }
}
