package jaot.management;

import jaot.annotation.CFunction;
import jaot.exceptions.StackTraces;
import jaot.objects.ClassRecords;
import jaot.threads.Clocks;
import jaot.threads.Monitors;
import jaot.threads.ThreadCounts;
import jaot.threads.ThreadDumps;
import jaot.threads.Threads;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadInfoPatch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import jdk.internal.misc.VM;

/** Describes platform threads. They keep running meanwhile, so the descriptions are not of one instant. */
public final class ThreadInfos {
    private static final int UNKNOWN = -1;

    private final Thread[] all = Threads.all();

    /** Null ids stand for all threads. An id of no live thread gives null. A negative depth has no limit. */
    public ThreadInfo[] describe(long[] ids, int maxDepth, boolean withMonitors, boolean withSynchronizers) {
        Thread[] chosen = ids == null ? all : find(ids);
        Map<Thread, List<Object>> synchronizers = withSynchronizers ? ownedSynchronizers() : Map.of();
        ThreadInfo[] infos = new ThreadInfo[chosen.length];
        for (int i = 0; i < infos.length; i++) {
            if (chosen[i] != null) {
                infos[i] = describe(chosen[i], maxDepth < 0 ? Integer.MAX_VALUE : maxDepth, withMonitors,
                        synchronizers.getOrDefault(chosen[i], List.of()).toArray());
            }
        }
        return infos;
    }

    public Thread[] find(long[] ids) {
        Map<Long, Thread> byId = new HashMap<>();
        for (Thread thread : all) {
            byId.put(thread.threadId(), thread);
        }
        Thread[] found = new Thread[ids.length];
        for (int i = 0; i < ids.length; i++) {
            found[i] = byId.get(ids[i]);
        }
        return found;
    }

    private static ThreadInfo describe(
            Thread thread, int maxDepth, boolean withMonitors, Object[] synchronizers) {
        ThreadPatch fields = ThreadPatch.of(thread);
        int status = fields.fields().threadStatus;
        Thread.State state = VM.toThreadState(status);
        Object lock = state == Thread.State.RUNNABLE ? null : ThreadDumps.awaitedLock(thread);
        Thread owner = lock == null                    ? null
                       : lock == fields.awaitedMonitor ? Monitors.ownerOf(lock)
                                                       : ThreadDumps.obstacleOf(thread);

        HeldMonitors held = withMonitors
                                    ? HeldMonitors.of(thread, maxDepth)
                                    : new HeldMonitors(maxDepth == 0 ? new StackTraceElement[0]
                                                                     : StackTraces.describe(thread, maxDepth),
                                              new Object[0], new int[0]);

        long since = fields.statusSince;
        long current = since == 0 || state == Thread.State.RUNNABLE ? 0 : Clocks.monotonicNanos() - since;
        boolean isBlocked = state == Thread.State.BLOCKED;
        return (ThreadInfo)(Object) new ThreadInfoPatch(thread, status, lock, owner, fields.timesBlocked,
                millisIfMeasured(fields.nanosBlocked + (isBlocked ? current : 0)), fields.timesWaited,
                millisIfMeasured(fields.nanosWaited + (isBlocked ? 0 : current)), held.trace, held.monitors,
                held.depths, synchronizers);
    }

    private static long millisIfMeasured(long nanos) {
        return ThreadCounts.measuresContention ? nanos / Clocks.NANOS_PER_MILLI : UNKNOWN;
    }

    /** By owner. */
    private static Map<Thread, List<Object>> ownedSynchronizers() {
        Object[] pairs;
        int count = 0;
        do {
            pairs = new Object[2 * count + 256];
            count = findOwnedLocks(ClassRecords.of(AbstractOwnableSynchronizer.class), pairs);
        } while (count > pairs.length);
        Map<Thread, List<Object>> owned = new IdentityHashMap<>();
        for (int i = 0; i < count; i += 2) {
            owned.computeIfAbsent((Thread)pairs[i + 1], absent -> new ArrayList<>()).add(pairs[i]);
        }
        return owned;
    }

    @CFunction("jaot_find_owned_locks")
    private static native int findOwnedLocks(long synchronizerRecord, Object[] pairs);

    private static boolean waitsForMonitor(Thread thread) {
        return ThreadPatch.of(thread).awaitedMonitor != null;
    }

    /** The threads that wait for each other in cycles, or null. A cycle counts only if it is seen twice. */
    public Thread[] deadlocked(boolean onlyMonitors) {
        Map<Thread, Thread> obstacles = obstacles(onlyMonitors);
        Map<Thread, Thread> again = obstacles(onlyMonitors);
        List<Thread> stuck = new ArrayList<>();
        for (Thread first : all) {
            Thread waiter = first;
            for (int steps = obstacles.size(); steps > 0 && waiter != null; steps--) {
                Thread owner = obstacles.get(waiter);
                waiter = owner == again.get(waiter) ? owner : null;
                if (waiter == first) {
                    stuck.add(first);
                    break;
                }
            }
        }
        return stuck.isEmpty() ? null : stuck.toArray(new Thread[0]);
    }

    private Map<Thread, Thread> obstacles(boolean onlyMonitors) {
        Map<Thread, Thread> obstacles = new IdentityHashMap<>();
        for (Thread waiter : all) {
            Thread owner = onlyMonitors && !waitsForMonitor(waiter) ? null : ThreadDumps.obstacleOf(waiter);
            if (owner != null && owner != waiter) {
                obstacles.put(waiter, owner);
            }
        }
        return obstacles;
    }
}
