package jaot.threads;

import jaot.annotation.CFunction;

/** The time, and deadlines: nanoseconds on the monotonic clock. */
public final class Clocks {
    public static final long NANOS_PER_MILLI = 1_000_000;
    public static final long NANOS_PER_SECOND = 1_000_000_000;
    static final long NO_DEADLINE = Long.MAX_VALUE;

    private Clocks() {}

    /** The delay is not negative. Only waiting for ever gives NO_DEADLINE. */
    static long deadlineAfterNanos(long nanos) {
        long now = monotonicNanos();
        return nanos < NO_DEADLINE - now ? now + nanos : NO_DEADLINE - 1;
    }

    static long deadlineAfterMillis(long millis) {
        return deadlineAfterNanos(
                millis < Long.MAX_VALUE / NANOS_PER_MILLI ? millis * NANOS_PER_MILLI : Long.MAX_VALUE);
    }

    @CFunction("jaot_monotonic_nanos") public static native long monotonicNanos();

    @CFunction("jaot_epoch_nanos") public static native long epochNanos();
}
