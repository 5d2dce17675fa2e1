// Many virtual threads park at once, and their frames come through a collection whole.
// ALSO: -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.virtualThreadScheduler.parallelism=4
// ALSO: JAOT_GC_STRESS=50 -Djdk.virtualThreadScheduler.parallelism=3 -Dcount=100
// CHECK: parked at once, and intact: true

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

public class ManyParked extends Virtual {
    static int guarded;

    public static void main(String[] args) throws InterruptedException {
        int count = Integer.getInteger("count", 20_000);
        CountDownLatch arrived = new CountDownLatch(count), gate = new CountDownLatch(1);
        AtomicInteger intact = new AtomicInteger();
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) {
            int id = i;
            threads[i] = start(() -> {
                String own = Integer.toString(id);
                double half = id / 2.0;
                arrived.countDown();
                gate.await();
                if (Integer.parseInt(own) == half * 2) intact.incrementAndGet();
            });
        }
        arrived.await();
        System.gc();
        for (int i = 0; i < 5 * count; i++) guarded += Integer.toString(-i).length();
        gate.countDown();
        for (Thread thread : threads) thread.join();
        System.out.println("parked at once, and intact: " + (intact.get() == count));
    }
}
