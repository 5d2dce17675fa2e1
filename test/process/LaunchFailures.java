// A program that can't be started gives the system's cause, and leaves no child or descriptor behind.
// CHECK: java.io.IOException: Cannot run program "./nothing": {{.*}}No such file or directory
// CHECK: children: 0

import module java.base;

class LaunchFailures {
    static void main(String[] args) throws Exception {
        Files.createFile(Path.of("plain"));
        Files.createSymbolicLink(Path.of("loop"), Path.of("loop"));
        Files.writeString(Path.of("orphan"), "#!/no/such/interpreter\n").toFile().setExecutable(true);
        for (String name : List.of("./nothing", "no-such-program", "", ".", "./plain", "plain/below", "./loop", "./orphan",
                "./" + "x".repeat(256))) {
            Probe.show("start", new ProcessBuilder(name)::start);
        }
        Probe.show("children", () -> ProcessHandle.current().children().count());
        int before = new File("/proc/self/fd").list().length;
        for (int i = 0; i < 50; i++) {
            try {
                new ProcessBuilder("./nothing").start();
            } catch (IOException expected) {
            }
        }
        // The JVM's own threads open a file now and then.
        Probe.show("leaks", () -> new File("/proc/self/fd").list().length >= before + 50);
    }
}
