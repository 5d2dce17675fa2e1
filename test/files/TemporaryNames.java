// The name of a temporary file is cut to what its file system allows.
// CHECK: long prefix: 255

import module java.base;

class TemporaryNames {
    static void main(String[] args) throws Exception {
        Probe.show("long prefix", () -> File.createTempFile("p".repeat(300), ".tmp", new File(".")).getName().length());
        Probe.show("long suffix", () -> File.createTempFile("pre", "s".repeat(300), new File(".")).exists());
        Probe.show("no folder", () -> File.createTempFile("pre", null, new File("nothing")));
        Probe.show("private", () -> PosixFilePermissions.toString(
                Files.getPosixFilePermissions(Files.createTempFile(Path.of("."), "pre", null))));
    }
}
