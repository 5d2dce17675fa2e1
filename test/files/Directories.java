// Folders are made, listed and deleted, and each failure has its own exception.
// CHECK: many: 1000
// CHECK: delete a full one: java.nio.file.DirectoryNotEmptyException: a

import module java.base;

class Directories {
    static void main(String[] args) throws Exception {
        Path folder = Files.createDirectories(Path.of("a/b"));
        Path file = Files.createFile(Path.of("a/größe"));
        Probe.show("walk", () -> Files.walk(Path.of("a")).sorted().toList());
        for (int i = 0; i < 1000; i++) {
            Files.createFile(folder.resolve("a name that helps to fill more than one buffer " + i));
        }
        Probe.show("many", () -> Files.list(folder).distinct().count());
        Probe.show("make again", () -> Files.createDirectory(folder));
        Probe.show("make in nothing", () -> Files.createDirectory(Path.of("no/such")));
        Probe.show("make below a file", () -> Files.createDirectory(file.resolve("below")));
        Probe.show("list a file", () -> Files.list(file));
        Probe.show("list nothing", () -> Files.list(Path.of("nothing")));
        Probe.attempt("delete a full one", () -> Files.delete(Path.of("a")));
        Probe.attempt("delete nothing", () -> Files.delete(Path.of("nothing")));
        Probe.attempt("delete by a dot", () -> Files.delete(Path.of("a/.")));
        Probe.attempt("delete an empty one", () -> Files.delete(Files.createDirectory(Path.of("empty"))));
    }
}
