// The collector finds all that a deep, parked stack holds. The JVM's interpreter needs the larger stack, and
// G1 refuses to park one that is larger than half of a region.
// OPTIONS: -Xss8m -XX:+UseSerialGC
// ALSO: -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.virtualThreadScheduler.parallelism=4
// ALSO: JAOT_GC_STRESS=50 -Djdk.virtualThreadScheduler.parallelism=3
// CHECK: deep: 49995000

import java.util.concurrent.locks.LockSupport;

public class DeepStack extends Virtual {
    static volatile Object sink;

    /** Has more objects than the collector's mark stack has room for. */
    static long deep(int depth) {
        long[] own = {depth};
        if (depth == 0) {
            start(System::gc);
            LockSupport.parkNanos(50_000_000);
            return 0;
        }
        sink = own;
        return deep(depth - 1) + own[0];
    }

    public static void main(String[] args) throws InterruptedException {
        start(() -> System.out.println("deep: " + deep(9999))).join();
    }
}
