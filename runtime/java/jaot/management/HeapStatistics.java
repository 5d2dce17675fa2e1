package jaot.management;

import jaot.annotation.CFunction;
import jaot.threads.Clocks;
import java.lang.management.MemoryUsage;

/**
 * A snapshot of what runtime/native/gc/Statistics.cpp counts. Times are milliseconds since the process
 * started.
 */
public final class HeapStatistics {
    // Positions in the C structure Statistics. A usage takes two.
    private static final int INITIAL_SIZE = 0;
    private static final int UPTIME = 1;
    private static final int NOW = 2;
    private static final int PEAK = 4;
    private static final int COLLECTIONS = 6;
    /** Those of the young collections and then of the full ones: their time, and the last of them. */
    private static final int KINDS = 7;
    private static final int CYCLE_WORDS = 9;

    private static final String[] CAUSES = {"Allocation Failure", "System.gc()", "Periodic"};

    private final long[] fields = new long[KINDS + 2 * (1 + CYCLE_WORDS)];

    public HeapStatistics() {
        fill(fields);
    }

    public long uptime() {
        return fields[UPTIME] / Clocks.NANOS_PER_MILLI;
    }

    public long collections() {
        return fields[COLLECTIONS];
    }

    public long timeInCollections(boolean full) {
        return fields[startOfKind(full)] / Clocks.NANOS_PER_MILLI;
    }

    /** Null if there has been none of that kind. */
    public Cycle last(boolean full) {
        Cycle cycle = cycleAt(fields, startOfKind(full) + 1);
        return cycle.number() == 0 ? null : cycle;
    }

    private static int startOfKind(boolean full) {
        return full ? KINDS + 1 + CYCLE_WORDS : KINDS;
    }

    public MemoryUsage now() {
        return usageAt(fields, NOW);
    }

    public MemoryUsage peak() {
        return usageAt(fields, PEAK);
    }

    /** Counts from 1. Returns null for one that is yet to come, or too long ago to be remembered. */
    public Cycle collection(long number) {
        long[] words = new long[CYCLE_WORDS];
        return recall(number, words) ? cycleAt(words, 0) : null;
    }

    private Cycle cycleAt(long[] words, int at) {
        return new Cycle(words[at] / Clocks.NANOS_PER_MILLI, words[at + 1] / Clocks.NANOS_PER_MILLI,
                usageAt(words, at + 2), usageAt(words, at + 4), CAUSES[(int)words[at + 6]],
                words[at + 7] != 0, words[at + 8]);
    }

    private MemoryUsage usageAt(long[] words, int index) {
        long committed = words[index + 1];
        // The collector rounds its growth up to pages.
        return new MemoryUsage(fields[INITIAL_SIZE], words[index], committed,
                Math.max(committed, Runtime.getRuntime().maxMemory()));
    }

    /** Has the order of the C structure Collection. The number counts those of its kind. */
    public record Cycle(long start, long end, MemoryUsage before, MemoryUsage after, String cause,
            boolean wasFull, long number) {}

    @CFunction("jaot_heap_statistics") private static native void fill(long[] fields);

    @CFunction("jaot_heap_recall_collection") private static native boolean recall(long number, long[] words);

    /** Returns once there have been more than so many. */
    @CFunction("jaot_blocked_await_collection") static native void awaitCollection(long count);

    @CFunction("jaot_heap_marker_count") static native int markerCount();

    @CFunction("jaot_heap_reset_peak") public static native void resetPeak();

    @CFunction("jaot_heap_logs_collections") public static native boolean logsCollections();

    @CFunction("jaot_heap_log_collections") public static native void logCollections(boolean on);
}
