// A virtual thread that is pinned by an initialiser, or is running, has its state and its trace.
// ALSO: -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.virtualThreadScheduler.parallelism=4
// ALSO: JAOT_GC_STRESS=50 -Djdk.virtualThreadScheduler.parallelism=3
// CHECK: pinned: WAITING in [Virtual.await, OnCarrier$Pinned.<clinit>]
// CHECK: running: RUNNABLE in [OnCarrier.spin]

import java.util.concurrent.locks.LockSupport;

public class OnCarrier extends Virtual {
    static volatile boolean stop;
    static volatile boolean spins;

    static class Pinned {
        static volatile int uses;

        static {
            await(0);
            spins = true;
            while (!stop) LockSupport.park();
        }
    }

    static void spin() {
        spins = true;
        while (!stop) System.nanoTime();
    }

    public static void main(String[] args) throws InterruptedException {
        Thread thread = start(() -> Pinned.uses++);
        Virtual.show("pinned", thread, Thread.State.WAITING);
        thread.interrupt();
        while (!spins) Thread.sleep(1);
        Thread.sleep(20);
        Virtual.show("pinned and parked", thread, Thread.State.WAITING);
        stop = true;
        LockSupport.unpark(thread);
        thread.join();
        stop = spins = false;
        thread = start(() -> spin());
        while (!spins) Thread.sleep(1);
        Virtual.show("running", thread, Thread.State.RUNNABLE);
        stop = true;
        thread.join();
    }
}
