// A child's three streams are pipes, which carry more than their buffers hold and end when it does.
// CHECK: out, in: one
// CHECK: large: true
// CHECK: to an ended child: java.io.IOException

import module java.base;

class Pipes {
    static void main(String[] args) throws Exception {
        Process child = new ProcessBuilder("sh", "-c", "read line; echo \"in: $line\"; echo complaint >&2").start();
        child.outputWriter().append("one\n").flush();
        System.out.println("out, " + child.inputReader().readLine());
        Probe.show("error", () -> child.errorReader().lines().toList());
        Probe.show("status", child::waitFor);

        byte[] large = new byte[1_000_000];
        new Random(5).nextBytes(large);
        Process cat = new ProcessBuilder("cat").start();
        Thread.ofPlatform().start(() -> {
            try (OutputStream out = cat.getOutputStream()) {
                out.write(large);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        Probe.show("large", () -> Arrays.equals(cat.getInputStream().readAllBytes(), large));

        Process ended = new ProcessBuilder("echo", "left in the pipe").start();
        ended.waitFor();
        Probe.show("after the end", ended.inputReader()::readLine);
        // The message depends on whether the JDK has closed the pipe yet.
        try {
            ended.getOutputStream().write(large);
        } catch (IOException failure) {
            System.out.println("to an ended child: " + failure.getClass().getName());
        }
    }
}
