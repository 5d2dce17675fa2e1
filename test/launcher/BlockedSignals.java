// A program that inherits a mask with every signal blocked can still be sampled and stopped.
// DEFINE: %{each} = sh -c 'for name in TERM HUP INT; do env --default-signal --block-signal "$@" $name; echo "$name: $?"; done' -
// RUN: %{each} %java %main > expected && FileCheck %s < expected
// RUN: %{each} %app %case | diff expected -

// CHECK:      sampled: true
// CHECK-NEXT: SigBlk: 0000000000000000
// CHECK-NEXT: hook
// CHECK-NEXT: TERM: 143

public class BlockedSignals {
    static volatile boolean spins;

    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        Thread busy = Thread.ofPlatform().daemon().start(() -> {
            for (spins = true; spins;) {}
        });
        while (!spins) {
            Thread.yield();
        }
        System.out.println("sampled: " + (busy.getStackTrace().length > 0));
        spins = false;
        new ProcessBuilder("grep", "SigBlk", "/proc/self/status").inheritIO().start().waitFor();
        new ProcessBuilder("sh", "-c", "kill -USR1 $PPID; kill -" + args[0] + " $PPID").start().waitFor();
        Thread.sleep(30_000);
        System.out.println("still running");
    }
}
