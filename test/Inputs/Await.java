// Waits for a state instead of for a time, so that a loaded machine changes no outcome. The case's limit ends a hang.
public final class Await {
    public static void until(java.util.concurrent.Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(2);
        }
    }

    /** Until the thread is in a method of this name. */
    public static void inside(Thread thread, String method) throws Exception {
        until(() -> java.util.Arrays.stream(thread.getStackTrace()).anyMatch(at -> at.getMethodName().equals(method)));
    }
}
