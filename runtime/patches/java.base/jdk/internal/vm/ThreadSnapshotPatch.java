package jdk.internal.vm;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.SomeUpdates;
import jaot.threads.ThreadDumps;
import jaot.threads.Threads;

/** One thread's part in the files of HotSpotDiagnosticMXBean.dumpThreads. It lists no owned monitors. */
@Patch(ThreadSnapshot.class)
final class ThreadSnapshotPatch {
    // The ordinals of BlockerLockType.
    private static final int PARKED = 0;
    private static final int ENTERING = 1;
    private static final int WAITING = 2;

    @Alias String name;
    @Alias int threadStatus;
    @Alias StackTraceElement[] stackTrace;
    @Alias int blockerTypeOrdinal;
    @Alias Object blockerObject;
    @Alias @SomeUpdates("25.0.5 has it, and 25.0.3 does not") Thread parkBlockerOwner;

    @Alias
    ThreadSnapshotPatch() {}

    @Replace
    static ThreadSnapshotPatch create(Thread thread) {
        Thread.State state = thread.getState();
        if (state == Thread.State.TERMINATED) {
            return null;
        }
        ThreadSnapshotPatch snapshot = new ThreadSnapshotPatch();
        snapshot.name = thread.getName();
        snapshot.threadStatus = Threads.statusFor(state);
        snapshot.stackTrace = thread.getStackTrace();
        if (state != Thread.State.RUNNABLE) {
            snapshot.blockerObject = ThreadDumps.awaitedLock(thread);
            snapshot.blockerTypeOrdinal = state == Thread.State.BLOCKED                   ? ENTERING
                                          : ThreadPatch.of(thread).awaitedMonitor != null ? WAITING
                                                                                          : PARKED;
            if (snapshot.blockerTypeOrdinal == PARKED) {
                snapshot.parkBlockerOwner = ThreadDumps.obstacleOf(thread);
            }
        }
        return snapshot;
    }
}
