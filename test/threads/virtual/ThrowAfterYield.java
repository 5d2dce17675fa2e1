// An exception unwinds frames that have been off their carrier.
// ALSO: -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.virtualThreadScheduler.parallelism=4
// ALSO: JAOT_GC_STRESS=50 -Djdk.virtualThreadScheduler.parallelism=3
// CHECK: thrown across a yield: java.lang.IllegalStateException: 3 at ThrowAfterYield.fail

public class ThrowAfterYield extends Virtual {
    static void fail(int depth) {
        if (depth < 3) fail(depth + 1);
        Thread.yield();
        throw new IllegalStateException("" + depth);
    }

    public static void main(String[] args) throws InterruptedException {
        start(() -> {
            try {
                fail(0);
            } catch (IllegalStateException e) {
                StackTraceElement top = e.getStackTrace()[0];
                System.out.println("thrown across a yield: " + e + " at ThrowAfterYield." + top.getMethodName());
            }
        }).join();
    }
}
