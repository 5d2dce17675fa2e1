package jaot.management;

import jaot.annotation.CFunction;
import jaot.jni.Env;
import jaot.link.Unloading;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A platform thread's trace, and its monitors at the same instant. Each has the depth of the frame that
 * entered it.
 */
final class HeldMonitors {
    private static final int MAX_FRAMES = 1024;
    /** Of a monitor that native code has entered. */
    private static final int NO_FRAME = -1;

    final StackTraceElement[] trace;
    final Object[] monitors;
    final int[] depths;

    HeldMonitors(StackTraceElement[] trace, Object[] monitors, int[] depths) {
        this.trace = trace;
        this.monitors = monitors;
        this.depths = depths;
    }

    /** Leaves out the frames past this many, with their monitors. */
    static HeldMonitors of(Thread thread, int limit) {
        Unloading.postpone();
        try {
            long block = ThreadPatch.of(thread).eetop;
            int[] frames = new int[MAX_FRAMES];
            for (int capacity = 16;; capacity *= 4) {
                Object[] monitors = new Object[capacity];
                int[] depths = new int[capacity];
                int count = block == 0 ? 0 : sample(block, thread, frames, frames.length, monitors, depths);
                if (monitors[capacity - 1] == null) {
                    return of(thread, Arrays.copyOf(frames, Math.min(count, limit)), monitors, depths);
                }
            }
        } finally {
            Unloading.resume();
        }
    }

    private static HeldMonitors of(Thread thread, int[] frames, Object[] found, int[] foundDepths) {
        List<Object> monitors = new ArrayList<>();
        for (int i = 0; found[i] != null && foundDepths[i] < frames.length; i++) {
            monitors.add(found[i]);
        }
        int inFrames = monitors.size();
        for (Object monitor : Env.monitorsOf(thread)) {
            boolean isNew = monitor != null;
            for (Object listed : monitors) {
                isNew &= listed != monitor;
            }
            if (isNew) {
                monitors.add(monitor);
            }
        }
        int[] depths = Arrays.copyOf(foundDepths, monitors.size());
        Arrays.fill(depths, inFrames, depths.length, NO_FRAME);
        return new HeldMonitors(StackTraceElementPatch.describe(frames), monitors.toArray(), depths);
    }

    @CFunction("jaot_sample_monitors")
    private static native int sample(
            long block, Thread thread, int[] frames, int capacity, Object[] monitors, int[] depths);
}
