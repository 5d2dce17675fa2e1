// A canonical or real path has no links or dots, and only the real one must exist.
// CHECK: canonical link/../new: {{.*}}/a/new
// CHECK: real link/../new: java.nio.file.NoSuchFileException

import module java.base;

class CanonicalPaths {
    static void main(String[] args) throws Exception {
        Files.createDirectories(Path.of("a/b"));
        Files.createFile(Path.of("a/file"));
        Files.createSymbolicLink(Path.of("link"), Path.of("a/b"));
        Files.createSymbolicLink(Path.of("dangling"), Path.of("nothing"));
        Files.createSymbolicLink(Path.of("loop"), Path.of("loop"));
        for (String name : List.of("", "link/../new", "./link/.", "link/../file", "a/file/below", "a/file/..", "no/../link",
                "no/such/../../..", "dangling", "dangling/below", "loop", "loop/below", "/../..", "/no-such/../..")) {
            Probe.show("canonical " + name, new File(name)::getCanonicalPath);
            Probe.show("real " + name, Path.of(name)::toRealPath);
            Probe.show("real, links kept", () -> Path.of(name).toRealPath(LinkOption.NOFOLLOW_LINKS));
        }
    }
}
