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
    private static final int TIME_IN_COLLECTIONS = 7;

    private final long[] fields = new long[8];

    public HeapStatistics() {
        fill(fields);
    }

    public long uptime() {
        return fields[UPTIME] / Clocks.NANOS_PER_MILLI;
    }

    public long collections() {
        return fields[COLLECTIONS];
    }

    public long timeInCollections() {
        return fields[TIME_IN_COLLECTIONS] / Clocks.NANOS_PER_MILLI;
    }

    public MemoryUsage now() {
        return usageAt(fields, NOW);
    }

    public MemoryUsage peak() {
        return usageAt(fields, PEAK);
    }

    /** Counts from 1. Returns null for one that is yet to come, or too long ago to be remembered. */
    public Cycle collection(long number) {
        long[] words = new long[7];
        if (!recall(number, words)) {
            return null;
        }
        return new Cycle(number, words[0] / Clocks.NANOS_PER_MILLI, words[1] / Clocks.NANOS_PER_MILLI,
                usageAt(words, 2), usageAt(words, 4), words[6] != 0);
    }

    private MemoryUsage usageAt(long[] words, int index) {
        long committed = words[index + 1];
        // The collector rounds its growth up to pages.
        return new MemoryUsage(fields[INITIAL_SIZE], words[index], committed,
                Math.max(committed, Runtime.getRuntime().maxMemory()));
    }

    /** Has the order of the C structure Collection, after the number. */
    public record Cycle(
            long number, long start, long end, MemoryUsage before, MemoryUsage after, boolean wasRequested) {}

    @CFunction("jaot_heap_statistics") private static native void fill(long[] fields);

    @CFunction("jaot_heap_recall_collection") private static native boolean recall(long number, long[] words);

    /** Returns once there have been more than so many. */
    @CFunction("jaot_heap_await_collection") static native void awaitCollection(long count);

    @CFunction("jaot_heap_marker_count") static native int markerCount();

    @CFunction("jaot_heap_reset_peak") public static native void resetPeak();

    @CFunction("jaot_heap_logs_collections") public static native boolean logsCollections();

    @CFunction("jaot_heap_log_collections") public static native void logCollections(boolean on);
}
