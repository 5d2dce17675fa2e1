import java.util.*;

class Virtual {
    static final Object LOCK = new Object();

    interface Task { void run() throws Exception; }

    static Thread start(Task task) {
        return Thread.startVirtualThread(() -> {
            try {
                task.run();
            } catch (Exception e) {
                throw new AssertionError(e);
            }
        });
    }

    /** Waits until the thread is in the state, and prints the frames that are the test's own. */
    static void show(String label, Thread thread, Thread.State state) throws InterruptedException {
        while (thread.getState() != state) Thread.sleep(1);
        List<String> frames = new ArrayList<>();
        for (StackTraceElement frame : thread.getStackTrace())
            if (frame.getModuleName() == null && !frame.getMethodName().startsWith("lambda"))
                frames.add(frame.getClassName() + "." + frame.getMethodName());
        System.out.println(label + ": " + state + " in " + frames);
    }

    static void await(long millis) {
        synchronized (LOCK) {
            synchronized (LOCK) {
                try {
                    LOCK.wait(millis);
                    System.out.print("notified:");
                } catch (InterruptedException e) {
                    System.out.print("interrupted: flag " + Thread.currentThread().isInterrupted() + ",");
                }
            }
            System.out.println(" holds " + Thread.holdsLock(LOCK));
        }
    }
}
