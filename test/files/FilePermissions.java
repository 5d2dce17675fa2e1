// File changes the bits of the owner or of everyone, and asks the system what is allowed.
// CHECK: everyone runs: true rwx--x--x

import module java.base;

class FilePermissions {
    static void report(String label, boolean result, Path path) {
        File file = path.toFile();
        Probe.show(label, () -> result + " " + PosixFilePermissions.toString(Files.getPosixFilePermissions(path)) + " "
                + List.of(file.canRead(), file.canWrite(), file.canExecute()));
    }

    static void main(String[] args) throws Exception {
        Path path = Files.setPosixFilePermissions(Files.createFile(Path.of("file")), Set.of());
        File file = path.toFile();
        report("owner reads", file.setReadable(true), path);
        report("owner writes", file.setWritable(true), path);
        report("everyone runs", file.setExecutable(true, false), path);
        report("everyone writes", file.setWritable(true, false), path);
        report("owner does not run", file.setExecutable(false), path);
        report("read only", file.setReadOnly(), path);
        report("nobody reads", file.setReadable(false, false), path);
        File nothing = new File("nothing");
        Probe.show("nothing", () -> List.of(nothing.setReadable(true), nothing.setReadOnly(), nothing.canRead()));
    }
}
