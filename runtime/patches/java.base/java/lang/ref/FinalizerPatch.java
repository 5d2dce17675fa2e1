package java.lang.ref;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.launcher.RuntimeOptions;
import jaot.threads.Threads;

@Patch(Finalizer.class)
public final class FinalizerPatch {
    private static volatile boolean isPrepared;
    private static boolean isEnabled;

    /** The compiler puts a call of this in the constructors of each class that has a finalizer. */
    public static void track(Object object) {
        if (!isPrepared) {
            prepare();
        }
        if (isEnabled) {
            Finalizer.register(object);
        }
    }

    /** Starts the thread, unless an option says that nothing is finalized. */
    static synchronized void prepare() {
        if (!isPrepared) {
            isEnabled = !"disabled".equals(RuntimeOptions.current().lastValueOf("--finalization="));
            if (isEnabled) {
                Finalizer.startFinalizerThread(Threads.systemGroup());
            }
            isPrepared = true;
        }
    }

    /** The class is initialised during the build, before the option is known. */
    @Replace
    static boolean isFinalizationEnabled() {
        return true;
    }

    /** HotSpot counts finalized objects here, for the flight recorder. */
    @Replace
    static void reportComplete(Object object) {}
}
