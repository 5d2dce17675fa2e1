// A handle tells a process's program, arguments, user and times, also if its name looks like the fields of /proc.
// CHECK: arguments: [-, two words]
// CHECK: ended: Optional.empty

import module java.base;

class Information {
    static void main(String[] args) throws Exception {
        Path odd = Files.copy(Path.of("/bin/sh"), Path.of("a) S 1 (b"));
        Process child = new ProcessBuilder("./" + odd, "-s", "-", "two words").start();
        child.outputWriter().append("echo ready\n").flush();
        child.inputReader().readLine();
        ProcessHandle.Info info = child.info();
        Probe.show("command", info::command);
        Probe.show("arguments", () -> List.of(info.arguments().orElseThrow()).subList(1, 3));
        Probe.show("line", info::commandLine);
        Probe.show("user", info::user);
        Probe.show("parent", () -> child.toHandle().parent().equals(Optional.of(ProcessHandle.current())));
        Instant ownStart = ProcessHandle.current().info().startInstant().orElseThrow();
        Probe.show("started later", () -> !info.startInstant().orElseThrow().isBefore(ownStart));
        Probe.show("started today", () -> Duration.between(ownStart, Instant.now()).abs().toDays() == 0);
        Probe.show("has a time", () -> info.totalCpuDuration().isPresent());
        child.getOutputStream().close();
        child.waitFor();
        Probe.show("ended", () -> child.info().command() + " " + child.info().startInstant());
    }
}
