// A child's status is its exit code, or 128 plus the signal that ended it, however the parent waits.
// CHECK: exit 255: 255
// CHECK: kill -KILL $$: 137

import module java.base;

class ExitStatus {
    static void main(String[] args) throws Exception {
        for (String script : List.of("exit 0", "exit 3", "exit 255", "kill -TERM $$", "kill -KILL $$")) {
            Probe.show(script, new ProcessBuilder("sh", "-c", script).start()::waitFor);
        }
        Process waiting = new ProcessBuilder("sh", "-c", "read line; exit 7").start();
        Probe.show("too early", waiting::exitValue);
        Probe.show("in a moment", () -> waiting.waitFor(Duration.ofMillis(10)) + " " + waiting.isAlive());
        Thread.currentThread().interrupt();
        Probe.show("interrupted", waiting::waitFor);
        CompletableFuture<Integer> status = waiting.onExit().thenApply(Process::exitValue);
        waiting.getOutputStream().close();
        Probe.show("on exit", () -> status.get() + " " + waiting.isAlive());
        Probe.show("many at once", () -> {
            List<Process> children = new ArrayList<>();
            for (int i = 0; i < 20; i++) {
                children.add(new ProcessBuilder("sh", "-c", "exit " + i).start());
            }
            return children.stream().map(child -> child.onExit().join().exitValue()).toList();
        });
    }
}
