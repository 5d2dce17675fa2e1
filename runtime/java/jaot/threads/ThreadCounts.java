package jaot.threads;

import jaot.annotation.NoStackCheck;

/** What the thread bean tells of the past of platform threads. The monitor of Threads guards the statics. */
public final class ThreadCounts {
    public static volatile boolean measuresContention;

    private static long started;
    private static int live;
    private static int peak;

    private ThreadCounts() {}

    static void noteStart() {
        started++;
        peak = Math.max(peak, ++live);
    }

    static void noteEnd() {
        live--;
    }

    public static long started() {
        synchronized (Threads.class) {
            return started;
        }
    }

    public static int peak() {
        synchronized (Threads.class) {
            return peak;
        }
    }

    public static void resetPeak() {
        synchronized (Threads.class) {
            peak = live;
        }
    }

    /** A thread calls this as its own status changes. */
    @NoStackCheck
    static void noteStatus(ThreadPatch thread, int from, int to) {
        if (from == to) {
            return;
        }
        if (to == Threads.BLOCKED) {
            thread.timesBlocked++;
        } else if (to != Threads.RUNNABLE) {
            thread.timesWaited++;
        }
        long now = measuresContention ? Clocks.monotonicNanos() : 0;
        if (now != 0 && thread.statusSince != 0) {
            if (from == Threads.BLOCKED) {
                thread.nanosBlocked += now - thread.statusSince;
            } else if (from != Threads.RUNNABLE) {
                thread.nanosWaited += now - thread.statusSince;
            }
        }
        thread.statusSince = now;
    }
}
