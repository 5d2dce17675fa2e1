// SIGHUP, SIGINT and SIGTERM run the hooks, if there are any, and the status is 128 plus the signal.
// RUN: %python %S/Inputs/end_by_signal.py %java %main > expected && FileCheck %s < expected
// RUN: %python %S/Inputs/end_by_signal.py %app %case | diff expected -

// CHECK: SIGINT bare: [] 130
// CHECK: SIGTERM hooked: ['hook'] 143

public class EndBySignal extends Threads {
    public static void main(String[] args) throws InterruptedException {
        if (args[0].equals("hooked")) hook(() -> System.out.println("hook"));
        System.out.println("ready");
        Thread.sleep(3_600_000);
    }
}
