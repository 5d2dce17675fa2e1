package jaot.interpreter;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.NoStackCheck;
import jaot.threads.Monitors;

/**
 * Enters and leaves monitors for an interpreted frame, and keeps an abi::MonitorMark for each. The marks lie
 * between `lowest` and the frame, and those in use are the highest.
 */
final class MonitorMarks {
    static final int SLOTS = (int)Layout.MARK_SIZE / Slots.SIZE;

    private MonitorMarks() {}

    @NoStackCheck
    static void enter(Object object, long lowest, long frame) {
        Monitors.enter(object);
        long mark = newest(lowest, frame) - Layout.MARK_SIZE;
        if (mark >= lowest) {
            long owner = Raw.getInt(Intrinsics.threadBlock() + Layout.THREAD_LOCK_OWNER);
            Raw.putLongOrdered(mark + Layout.MARK_OBJECT, Intrinsics.addressOf(object));
            Raw.putLongOrdered(mark, owner << Integer.SIZE | Layout.MARK_HELD);
        }
    }

    /** Bytecode may leave its monitors in any order. */
    @NoStackCheck
    static void exit(Object object, long lowest, long frame) {
        long newest = newest(lowest, frame);
        for (long mark = newest; mark < frame; mark += Layout.MARK_SIZE) {
            if (Raw.getLong(mark + Layout.MARK_OBJECT) == Intrinsics.addressOf(object)) {
                Raw.putLongOrdered(mark + Layout.MARK_OBJECT, Raw.getLong(newest + Layout.MARK_OBJECT));
                Raw.putLongOrdered(newest, 0);
                Raw.putLongOrdered(newest + Layout.MARK_OBJECT, 0);
                break;
            }
        }
        Monitors.exit(object);
    }

    /** Gives the frame if no mark is in use. */
    @NoStackCheck
    private static long newest(long lowest, long frame) {
        long mark = frame;
        while (mark > lowest && Raw.getLong(mark - Layout.MARK_SIZE) != 0) {
            mark -= Layout.MARK_SIZE;
        }
        return mark;
    }
}
