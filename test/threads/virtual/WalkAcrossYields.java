// A walk of the stack goes on after the thread has yielded, and ends at the virtual thread's first frame.
// ALSO: -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.virtualThreadScheduler.parallelism=4
// ALSO: JAOT_GC_STRESS=50 -Djdk.virtualThreadScheduler.parallelism=3
// CHECK: walked: [walk, java.lang.VirtualThread.run]

import java.util.List;

public class WalkAcrossYields extends Virtual {
    static List<String> walk() {
        return StackWalker.getInstance().walk(frames -> frames.peek(frame -> Thread.yield())
                .filter(frame -> !frame.getMethodName().startsWith("lambda"))
                .map(frame -> (frame.getClassName() + "." + frame.getMethodName()).replace("WalkAcrossYields.", ""))
                .toList());
    }

    public static void main(String[] args) throws InterruptedException {
        start(() -> System.out.println("walked: " + walk())).join();
    }
}
