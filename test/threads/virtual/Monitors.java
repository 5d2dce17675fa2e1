// A virtual thread leaves its carrier to enter a monitor or to wait.
// With one carrier, a thread that held it would stop all others.
// ALSO: -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.virtualThreadScheduler.parallelism=4
// ALSO: JAOT_GC_STRESS=50 -Djdk.virtualThreadScheduler.parallelism=3
// CHECK: entering: BLOCKED in [Monitors.enter]
// CHECK: timed out: true

public class Monitors extends Virtual {
    static int guarded;

    static void enter() {
        synchronized (LOCK) {
            guarded++;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread thread;
        synchronized (LOCK) {
            thread = start(() -> enter());
            start(() -> {}).join();
            Virtual.show("entering", thread, Thread.State.BLOCKED);
        }
        thread.join();
        thread = start(() -> await(0));
        Virtual.show("waiting", thread, Thread.State.WAITING);
        start(() -> {}).join();
        thread.interrupt();
        thread.join();
        thread = start(() -> await(3_600_000));
        Virtual.show("timed wait", thread, Thread.State.TIMED_WAITING);
        start(() -> { synchronized (LOCK) { LOCK.notify(); } });
        thread.join();
        start(() -> {
            long before = System.nanoTime();
            synchronized (LOCK) { LOCK.wait(20); }
            System.out.println("timed out: " + (System.nanoTime() - before >= 20_000_000));
        }).join();
    }
}
