package jaot.runtime;

import jaot.annotation.CFunction;
import jdk.internal.misc.Unsafe;

/** The frames of the running thread, without hidden ones. A frame is the address of an abi::Site. */
public final class StackTraces {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final int MAX_DEPTH = 1024;

    // Line numbers, as StackTraceElement defines them.
    private static final int UNKNOWN_LINE = -1;
    private static final int NATIVE_LINE = -2;

    private StackTraces() {}

    /** Leaves out the frames that make the exception. */
    public static int[] capture(Throwable exception) {
        int[] frames = new int[captureInto(exception, null, MAX_DEPTH)];
        captureInto(exception, frames, frames.length);
        return frames;
    }

    /** The frame with this many above it, or 0. */
    @CFunction("jaot_trace_frame") public static native int frameAt(int depth);

    public static Class<?> declaringClass(int frame) {
        return ClassRecords.mirror(owner(frame));
    }

    public static String methodName(int frame) {
        return ModifiedUtf8.decode(readAddress(method(frame) + Layout.METHOD_NAME)).intern();
    }

    public static String fileName(int frame) {
        String name = ClassRecords.sourceFile(owner(frame));
        return name == null ? null : name.intern();
    }

    public static int lineNumber(int frame) {
        if ((UNSAFE.getInt(null, method(frame) + Layout.METHOD_FLAGS) & Layout.METHOD_IS_NATIVE) != 0) {
            return NATIVE_LINE;
        }
        int line = UNSAFE.getChar(null, Integer.toUnsignedLong(frame) + Layout.SITE_LINE);
        return line == 0 ? UNKNOWN_LINE : line;
    }

    /** Returns null unless a null check threw in this frame. */
    public static String nullMessage(int frame) {
        long message = readAddress(Integer.toUnsignedLong(frame) + Layout.SITE_NULL_MESSAGE);
        if (message == 0) {
            return null;
        }
        String action = ModifiedUtf8.decode(readAddress(message + Layout.NULL_MESSAGE_ACTION));
        String cause = ModifiedUtf8.decode(readAddress(message + Layout.NULL_MESSAGE_CAUSE));
        return cause.isEmpty() ? action : action + " because " + cause + " is null";
    }

    private static long method(int frame) {
        return readAddress(Integer.toUnsignedLong(frame) + Layout.SITE_METHOD);
    }

    private static long owner(int frame) {
        return readAddress(method(frame) + Layout.METHOD_OWNER);
    }

    private static long readAddress(long at) {
        return Integer.toUnsignedLong(UNSAFE.getInt(null, at));
    }

    @CFunction("jaot_trace_capture")
    private static native int captureInto(Throwable exception, int[] frames, int limit);
}
