// Files.move renames files, links and folders, and replaces a target only when asked to.
// CHECK: over a file: java.nio.file.FileAlreadyExistsException
// CHECK: replacing: first

import module java.base;

class Moves {
    static void main(String[] args) throws Exception {
        Path first = Files.writeString(Path.of("first"), "first");
        Path second = Files.writeString(Path.of("second"), "second");
        Path full = Files.createDirectories(Path.of("full/inner")).getParent();
        Probe.show("over a file", () -> Files.move(first, second));
        Probe.show("to itself", () -> Files.move(first, first));
        Probe.show("replacing", () -> Files.readString(Files.move(first, second, StandardCopyOption.REPLACE_EXISTING)));
        Probe.show("nothing", () -> Files.move(first, second));
        Probe.show("nothing, atomically", () -> Files.move(first, second, StandardCopyOption.ATOMIC_MOVE));
        Probe.show("into nothing", () -> Files.move(second, Path.of("no/such")));
        Probe.show("over a full folder", () -> Files.move(second, full, StandardCopyOption.REPLACE_EXISTING));
        Probe.show("over a folder, atomically", () -> Files.move(second, full, StandardCopyOption.ATOMIC_MOVE));
        Probe.show("into itself", () -> Files.move(full, full.resolve("inner/deeper")));
        Probe.show("a link", () -> Files.readSymbolicLink(Files.move(Files.createSymbolicLink(first, second), Path.of("link"))));
        Probe.show("a folder", () -> Files.move(full, Path.of("moved"), StandardCopyOption.ATOMIC_MOVE));
        Probe.show("left", () -> Files.walk(Path.of(".")).sorted().toList());
    }
}
