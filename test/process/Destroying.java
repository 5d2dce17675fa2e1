// Destroying a child sends SIGTERM, which it may catch, or SIGKILL, and does nothing once it has ended.
// CHECK: politely: 143
// CHECK: caught: 9
// CHECK: forcibly: 137

import module java.base;

class Destroying {
    static Process ready(String script) throws IOException {
        Process child = new ProcessBuilder("sh", "-c", script).start();
        child.inputReader().readLine();
        return child;
    }

    static void main(String[] args) throws Exception {
        Process plain = new ProcessBuilder("sleep", "1000").start();
        plain.destroy();
        Probe.show("politely", plain::waitFor);
        Probe.show("once more", () -> plain.toHandle().destroy() + " " + plain.toHandle().destroyForcibly());
        Process catching = ready("trap 'exit 9' TERM; echo ready; while :; do sleep 0.01; done");
        catching.toHandle().destroy();
        Probe.show("caught", catching::waitFor);
        Process deaf = ready("trap '' TERM; echo ready; exec sleep 1000");
        Probe.show("ignored", () -> deaf.toHandle().destroy() + " " + deaf.waitFor(Duration.ofMillis(20)));
        Probe.show("forcibly", deaf.destroyForcibly()::waitFor);
        Probe.show("itself", ProcessHandle.current()::destroy);
    }
}
