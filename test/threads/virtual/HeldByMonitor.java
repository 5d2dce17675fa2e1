// A waiting virtual thread that only a monitor refers to is not collected.
// ALSO: -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.virtualThreadScheduler.parallelism=4
// ALSO: JAOT_GC_STRESS=50 -Djdk.virtualThreadScheduler.parallelism=3
// CHECK: only a monitor refers to it: woke

import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;

public class HeldByMonitor extends Virtual {
    static void abandon(Semaphore steps) {
        Executors.newVirtualThreadPerTaskExecutor().submit(() -> {
            synchronized (LOCK) {
                steps.release();
                LOCK.wait();
            }
            System.out.println("only a monitor refers to it: woke");
            steps.release();
            return null;
        });
    }

    public static void main(String[] args) throws InterruptedException {
        Semaphore steps = new Semaphore(0);
        abandon(steps);
        steps.acquire();
        for (int i = 0; i < 3; i++) {
            start(() -> {}).join();
            System.gc();
        }
        synchronized (LOCK) { LOCK.notify(); }
        steps.acquire();
    }
}
