// A list of children is whole when it outgrows the room that the JDK first gives it, which is 100.
// CHECK: listed: 110

import module java.base;

class ManyChildren {
    static void main(String[] args) throws Exception {
        List<Process> children = new ArrayList<>();
        for (int i = 0; i < 110; i++) {
            children.add(new ProcessBuilder("sleep", "1000").start());
        }
        Probe.show("listed", () -> ProcessHandle.current().children().distinct().count());
        children.forEach(Process::destroyForcibly);
        Probe.show("statuses", () -> children.stream().map(child -> child.onExit().join().exitValue()).distinct().toList());
    }
}
