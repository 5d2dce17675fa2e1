package jaot.foreign;

import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.threads.Threads;

/** Threads that C code started, and that call Java. */
public final class ForeignThreads {
    private static final long[] ATTACH_DAEMON = EntryPoints.of(ForeignThreads.class, "attachDaemon");
    private static final long[] DETACH = EntryPoints.of(ForeignThreads.class, "detach");

    /** What Thread.currentThread gives on a thread of C's while its own Thread is being made. */
    private static final Thread STAND_IN = Threads.newBlank();

    private static boolean areAccepted;

    private ForeignThreads() {}

    /** Call before handing C code any way to call Java. */
    public static synchronized void accept() {
        if (!areAccepted) {
            acceptThreads(ATTACH_DAEMON[0], DETACH[0], STAND_IN);
            areAccepted = true;
        }
    }

    @NoStackCheck
    private static long attachDaemon() {
        try {
            Threads.attachCurrent(null, null, true);
            return 1;
        } catch (Throwable noRoom) {
            return 0;
        }
    }

    @NoStackCheck
    private static long detach() {
        try {
            Threads.endCurrent();
            return 1;
        } catch (Throwable noRoom) {
            return 0;
        }
    }

    @CFunction("jaot_foreign_accept_threads")
    private static native void acceptThreads(long attachCode, long detachCode, Thread standIn);
}
