// A virtual thread's stack is bounded even if it yields on the way down.
// java is no oracle here: the same recursion runs for minutes under it without overflowing.
// RUN: %app -J-Djdk.virtualThreadScheduler.maxPoolSize=1 %case | FileCheck %s
// RUN: %app -J-Djdk.virtualThreadScheduler.parallelism=4 %case | FileCheck %s
// RUN: env JAOT_GC_STRESS=50 %app -J-Djdk.virtualThreadScheduler.parallelism=3 %case | FileCheck %s

// CHECK: overflow: java.lang.StackOverflowError

public class OverflowAfterYields extends Virtual {
    static int overflow(int depth) {
        if (depth % 4096 == 0) Thread.yield();
        return overflow(depth + 1) + 1;
    }

    public static void main(String[] args) throws InterruptedException {
        start(() -> Probe.show("overflow", () -> overflow(0))).join();
    }
}
