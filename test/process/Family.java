// Handles lead to parents, children and descendants, and can wait for a process that is not a child.
// CHECK: own id: true
// CHECK: descendants: true
// CHECK: grandchild ended: false

import module java.base;

class Family {
    static void main(String[] args) throws Exception {
        ProcessHandle self = ProcessHandle.current();
        Probe.show("own id", () -> Files.readSymbolicLink(Path.of("/proc/self")).toString().equals("" + self.pid()));
        Probe.show("no children", () -> self.children().count());
        Process shell = new ProcessBuilder("sh", "-c", "sleep 1000 & echo $!; wait").start();
        ProcessHandle child = shell.toHandle();
        ProcessHandle grandchild = ProcessHandle.of(Long.parseLong(shell.inputReader().readLine())).orElseThrow();
        Probe.show("children", () -> self.children().toList().equals(List.of(child)));
        Probe.show("descendants", () -> self.descendants().collect(Collectors.toSet()).equals(Set.of(child, grandchild)));
        Probe.show("parents", () -> grandchild.parent().flatMap(ProcessHandle::parent).equals(Optional.of(self)));
        Probe.show("among all", () -> ProcessHandle.allProcesses().toList().containsAll(List.of(self, child, grandchild)));
        CompletableFuture<ProcessHandle> end = grandchild.onExit();
        Probe.show("destroyed", grandchild::destroyForcibly);
        shell.waitFor();
        Probe.show("grandchild ended", () -> end.get().isAlive());
        Probe.show("its parent now", grandchild::parent);
        Probe.show("no such process", () -> ProcessHandle.of(Integer.MAX_VALUE));
    }
}
