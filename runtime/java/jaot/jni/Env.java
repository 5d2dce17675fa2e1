package jaot.jni;

import jaot.abi.Intrinsics;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.threads.Monitors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What JNI keeps for a thread: its local references and its pending exception. A reference is an index,
 * shifted left, with its jobjectRefType in the low bits.
 */
public final class Env {
    static final int TYPE_BITS = 2;
    static final int TYPE_MASK = 3;
    static final int LOCAL = 1;
    static final int GLOBAL = 2;
    static final int WEAK = 3;

    /** Lies just under a frame of PushLocalFrame. */
    private record PushedFrame(long mark) {}

    Throwable pending;

    private Object[] locals = new Object[32];
    /** The innermost frame has the locals from `base` up to `top`. */
    private int base;
    private int top;
    /** Deleted locals. Those of inner frames come last. */
    private int[] holes = new int[32];
    private int holeCount;

    /** One entry for each MonitorEnter that has had no MonitorExit. */
    private final ArrayList<Object> monitors = new ArrayList<>();

    public static Env current() {
        ThreadPatch thread = (ThreadPatch)(Object)Thread.currentThread();
        if (thread.jniEnv == null) {
            thread.jniEnv = new Env();
        }
        return thread.jniEnv;
    }

    /** Returns null if the thread has not used JNI. */
    @NoStackCheck
    static Env existing() {
        return ((ThreadPatch)(Object)Thread.currentThread()).jniEnv;
    }

    // The body of a native method calls these in order. See compiler/jdk/NativeMethods.cpp.

    /** Opens a frame with room for so many calls of `pass`, and returns the mark that closes it. */
    public long enter(int references) {
        reserve(references);
        long mark = (long)base << 32 | top;
        base = top;
        return mark;
    }

    @NoStackCheck
    static long aim(long function) {
        return aim(Intrinsics.threadBlock(), function);
    }

    @NoStackCheck
    long pass(Object object) {
        if (object == null) {
            return 0;
        }
        locals[top] = object;
        return (long)top++ << TYPE_BITS | LOCAL;
    }

    @NoStackCheck
    Object leaveWith(long result, long mark) throws Throwable {
        Object object = pending == null ? get(result) : null;
        leave(mark);
        return object;
    }

    @NoStackCheck
    public void leave(long mark) throws Throwable {
        noteReturn();
        close(mark);
        Throwable thrown = pending;
        if (thrown != null) {
            pending = null;
            throw thrown;
        }
    }

    @NoStackCheck
    private void close(long mark) {
        while (top > (int)mark) {
            locals[--top] = null;
        }
        while (holeCount > 0 && holes[holeCount - 1] >= top) {
            holeCount--;
        }
        base = (int)(mark >> 32);
    }

    private void reserve(int count) {
        if (count > locals.length - top) {
            Object[] outgrown = locals;
            locals = Arrays.copyOf(outgrown, 2 * outgrown.length + count);
            // The collector scans stacks conservatively, so a stale address of the old array would keep its
            // objects alive.
            Arrays.fill(outgrown, null);
        }
    }

    /** The object behind a local, global or weak reference. */
    @NoStackCheck
    Object get(long reference) {
        if ((reference & TYPE_MASK) == LOCAL) {
            return locals[(int)(reference >> TYPE_BITS)];
        }
        return reference == 0 ? null : GlobalReferences.get(reference);
    }

    Class<?> getClass(long reference) {
        return (Class<?>)get(reference);
    }

    long add(Object object) {
        if (object != null && holeCount > 0 && holes[holeCount - 1] >= base) {
            int index = holes[--holeCount];
            locals[index] = object;
            return (long)index << TYPE_BITS | LOCAL;
        }
        reserve(1);
        return pass(object);
    }

    void delete(long reference) {
        int index = (int)(reference >> TYPE_BITS);
        if ((reference & TYPE_MASK) != LOCAL || index >= top || locals[index] == null) {
            return;
        }
        locals[index] = null;
        if (index >= base) {
            if (holeCount == holes.length) {
                holes = Arrays.copyOf(holes, 2 * holeCount);
            }
            holes[holeCount++] = index;
        }
    }

    void pushFrame() {
        reserve(1);
        pass(new PushedFrame((long)base << 32 | top));
        base = top;
    }

    /** Returns a reference to the same object in the frame that is then innermost. */
    long popFrame(long result) {
        Object object = get(result);
        if (base > 0 && locals[base - 1] instanceof PushedFrame frame) {
            close(frame.mark);
        }
        return add(object);
    }

    /** Those that MonitorEnter has taken. The thread may be running, so some may be null. */
    public static List<Object> monitorsOf(Thread thread) {
        Env env = ThreadPatch.of(thread).jniEnv;
        return env == null ? List.of() : new ArrayList<>(env.monitors);
    }

    void enterMonitor(Object object) {
        if (object == null) {
            throw new NullPointerException();
        }
        monitors.add(object);
        Monitors.enter(object);
    }

    void exitMonitor(Object object) {
        if (object == null) {
            throw new NullPointerException();
        }
        Monitors.exit(object);
        for (int i = monitors.size() - 1; i >= 0; i--) {
            if (monitors.get(i) == object) {
                monitors.remove(i);
                return;
            }
        }
    }

    /** The Thread may outlive its attachment, and must not keep locks or objects. */
    void abandon() {
        while (!monitors.isEmpty()) {
            Monitors.exit(monitors.removeLast());
        }
        close(0);
    }

    @CFunction("jaot_jni_aim") private static native long aim(long thread, long function);

    @CFunction("jaot_jni_returned") private static native void noteReturn();

    /** Calls a function that has the signature of JNI_OnLoad, or that takes nothing. */
    public static int callHook(long function) throws Throwable {
        Env env = current();
        long mark = env.enter(0);
        int result = notifyLibrary(Intrinsics.threadBlock(), function);
        env.leave(mark);
        return result;
    }

    @CFunction("jaot_blocked_jni_notify") private static native int notifyLibrary(long thread, long hook);
}
