package java.lang.ref;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.threads.Threads;

@Patch(Finalizer.class)
public final class FinalizerPatch {
    private static volatile boolean isThreadStarted;

    /** The compiler puts a call of this in the constructors of each class that has a finalizer. */
    public static void track(Object object) {
        if (!isThreadStarted) {
            startThread();
        }
        Finalizer.register(object);
    }

    static synchronized void startThread() {
        if (!isThreadStarted) {
            Finalizer.startFinalizerThread(Threads.systemGroup());
            isThreadStarted = true;
        }
    }

    @Replace
    static boolean isFinalizationEnabled() {
        return true;
    }

    /** HotSpot counts finalized objects here, for the flight recorder. */
    @Replace
    static void reportComplete(Object object) {}
}
