package sun.management;

import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.ThreadInfos;
import jaot.threads.Clocks;
import jaot.threads.ThreadCounts;
import jaot.threads.Threads;
import java.lang.management.ThreadInfo;

/** Allocation is not counted by thread. The bean says so, and never calls those natives. */
@Patch(ThreadImpl.class)
final class ThreadImplPatch {
    @Replace
    static Thread[] getThreads() {
        return Threads.all();
    }

    @Replace
    static void getThreadInfo1(long[] ids, int maxDepth, ThreadInfo[] result) {
        System.arraycopy(new ThreadInfos().describe(ids, maxDepth, false, false), 0, result, 0, ids.length);
    }

    @Replace
    static ThreadInfo[] dumpThreads0(
            long[] ids, boolean withMonitors, boolean withSynchronizers, int maxDepth) {
        return new ThreadInfos().describe(ids, maxDepth, withMonitors, withSynchronizers);
    }

    @Replace
    static Thread[] findMonitorDeadlockedThreads0() {
        return new ThreadInfos().deadlocked(true);
    }

    @Replace
    static Thread[] findDeadlockedThreads0() {
        return new ThreadInfos().deadlocked(false);
    }

    @Replace
    static long getThreadTotalCpuTime0(long id) {
        return timeOf(id, false);
    }

    @Replace
    static long getThreadUserCpuTime0(long id) {
        return timeOf(id, true);
    }

    @Replace
    static void getThreadTotalCpuTime1(long[] ids, long[] result) {
        fillTimes(ids, false, result);
    }

    @Replace
    static void getThreadUserCpuTime1(long[] ids, long[] result) {
        fillTimes(ids, true, result);
    }

    /** Zero stands for the current thread. */
    private static long timeOf(long id, boolean onlyUser) {
        return timeOf(
                id == 0 ? Thread.currentThread() : new ThreadInfos().find(new long[] {id})[0], onlyUser);
    }

    private static void fillTimes(long[] ids, boolean onlyUser, long[] result) {
        Thread[] threads = new ThreadInfos().find(ids);
        for (int i = 0; i < ids.length; i++) {
            result[i] = timeOf(threads[i], onlyUser);
        }
    }

    private static long timeOf(Thread thread, boolean onlyUser) {
        long block = thread == null ? 0 : ThreadPatch.of(thread).eetop;
        long nanos = block == 0 ? -1 : processorNanos(block, onlyUser);
        // If the thread ended meanwhile, its block may be another's by now.
        return nanos != -1 && thread.isAlive() ? nanos : -1;
    }

    /** The kernel always counts it. The bean itself remembers not to ask. */
    @Replace
    static void setThreadCpuTimeEnabled0(boolean enable) {}

    @Replace
    static void setThreadContentionMonitoringEnabled0(boolean enable) {
        ThreadCounts.measuresContention = enable;
    }

    /** The bean only ever asks for all threads. */
    @Replace
    static void resetContentionTimes0(long id) {
        long now = Clocks.monotonicNanos();
        for (Thread thread : Threads.all()) {
            ThreadPatch fields = ThreadPatch.of(thread);
            fields.nanosBlocked = fields.nanosWaited = 0;
            fields.statusSince = now;
        }
    }

    @Replace
    static void resetPeakThreadCount0() {
        ThreadCounts.resetPeak();
    }

    @CFunction("jaot_thread_processor_nanos")
    private static native long processorNanos(long block, boolean onlyUser);
}
