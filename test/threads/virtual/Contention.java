// Virtual and platform threads exclude each other, even if one yields inside the monitor.
// ALSO: -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.virtualThreadScheduler.parallelism=4
// ALSO: JAOT_GC_STRESS=50 -Djdk.virtualThreadScheduler.parallelism=3 -Drounds=10
// CHECK: contended: true

public class Contention extends Virtual {
    static int guarded;

    public static void main(String[] args) throws InterruptedException {
        int rounds = Integer.getInteger("rounds", 2000);
        Runnable add = () -> {
            for (int i = 0; i < rounds; i++) {
                synchronized (LOCK) {
                    int before = guarded;
                    if (i % 16 == 0) Thread.yield();
                    guarded = before + 1;
                }
            }
        };
        Thread[] threads = new Thread[20];
        for (int i = 0; i < threads.length; i++)
            threads[i] = (i % 10 == 0 ? Thread.ofPlatform() : Thread.ofVirtual()).start(add);
        for (Thread thread : threads) thread.join();
        System.out.println("contended: " + (guarded == threads.length * rounds));
    }
}
