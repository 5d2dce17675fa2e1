// An upcall can come on a thread that C made, or on a virtual thread, and its trace crosses the frames of C.
// CHECK: native thread: daemon true
// CHECK: trace crosses C: true

import java.util.Arrays;

public class UpcallThreads extends Linking {
    static void threads() throws Throwable {
        Probe.show("native thread", () -> callBack("callOnThread", () -> {
            System.gc();
            return "daemon " + Thread.currentThread().isDaemon();
        }));
        Thread.ofVirtual().start(() -> Probe.show("virtual thread", () -> callBack("call", () -> {
            Thread.sleep(1);
            return "virtual " + Thread.currentThread().isVirtual();
        }))).join();
        Probe.show("trace crosses C", () -> callBack("call", () ->
                Arrays.stream(new Error().getStackTrace()).anyMatch(frame -> frame.getMethodName().equals("threads"))));
    }

    public static void main(String[] args) throws Throwable {
        threads();
    }
}
