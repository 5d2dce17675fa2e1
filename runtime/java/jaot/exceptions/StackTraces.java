package jaot.exceptions;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.CFunction;
import jaot.interpreter.NullMessages;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;
import jaot.link.Unloading;
import jaot.objects.ClassRecords;
import jaot.posix.Memory;
import jaot.text.ModifiedUtf8;
import java.lang.reflect.Method;
import java.util.Arrays;
import jdk.internal.reflect.MethodAccessor;

/** The frames of threads, without hidden ones. A frame is the abi::ImageAddress of an abi::Site. */
public final class StackTraces {
    /** The default of HotSpot's MaxJavaStackTraceDepth. */
    private static final int MAX_DEPTH = 1024;
    private static final int[] NO_FRAMES = {};

    // Line numbers, as StackTraceElement defines them.
    private static final int UNKNOWN_LINE = -1;
    private static final int NATIVE_LINE = -2;

    private StackTraces() {}

    /** Leaves out the frames that make the exception, and all frames if the heap is full. */
    public static int[] capture(Throwable exception) {
        long frames = newTrace(Intrinsics.threadBlock(), exception, ClassRecords.of(int[].class));
        return frames == 0 ? NO_FRAMES : (int[])Intrinsics.objectAt(frames);
    }

    /** What a Throwable keeps of frames that are still on the stack: they, and any classes that could die. */
    public static Object backtraceOf(int[] frames) {
        boolean needsClasses = false;
        for (int i = 0; Unloading.isPossible() && !needsClasses && i < frames.length; i++) {
            needsClasses = Unloading.canUnload(declaringClass(frames[i]));
        }
        if (!needsClasses) {
            return frames;
        }
        Object[] backtrace = new Object[1 + frames.length];
        backtrace[0] = frames;
        for (int i = 0; i < frames.length; i++) {
            backtrace[1 + i] = declaringClass(frames[i]);
        }
        return backtrace;
    }

    public static int[] framesOf(Object backtrace) {
        return (int[])(Intrinsics.isOpenWorld() && backtrace instanceof Object[] parts ? parts[0]
                                                                                       : backtrace);
    }

    /** All frames, with no limit on their number. */
    public static int[] ofCurrentThread() {
        for (int capacity = 64;; capacity *= 4) {
            int[] frames = new int[capacity];
            int count = fill(Intrinsics.threadBlock(), frames, capacity);
            if (count < capacity) {
                return Arrays.copyOf(frames, count);
            }
        }
    }

    /** The innermost frames, up to this many. */
    public static StackTraceElement[] describe(Thread thread, int limit) {
        Unloading.postpone();
        try {
            int[] frames = of(thread);
            return StackTraceElementPatch.describe(
                    limit < frames.length ? Arrays.copyOf(frames, limit) : frames);
        } finally {
            Unloading.resume();
        }
    }

    /**
     * Has no frames unless the thread is a live platform thread, or a virtual thread on a carrier. The thread
     * may leave them, so postpone unloading.
     */
    public static int[] of(Thread thread) {
        Thread carrier = (Object)thread instanceof VirtualThreadPatch virtual ? virtual.carrierThread
                                                                              : thread;
        long block = carrier == null ? 0 : ThreadPatch.of(carrier).eetop;
        if (block == 0) {
            return NO_FRAMES;
        }
        int[] frames = new int[MAX_DEPTH];
        return Arrays.copyOf(frames, sample(block, thread, frames, frames.length));
    }

    /** For a virtual thread that the caller keeps from resuming. */
    public static int[] ofFrozenStack(long block, Object stack) {
        int[] frames = new int[MAX_DEPTH];
        return Arrays.copyOf(frames, fillFromFrozen(block, stack, frames, frames.length));
    }

    /** The frame with this many above it, or 0. */
    public static int frameAt(int depth) {
        return frameAt(Intrinsics.threadBlock(), depth);
    }

    /** Null if the frame is of compiled code. */
    public static LinkedMethod interpretedMethod(int frame) {
        return Intrinsics.isOpenWorld() && has(frame, Layout.METHOD_IS_INTERPRETED) ? linkedMethod(frame)
                                                                                    : null;
    }

    private static boolean has(int frame, int methodFlag) {
        return (Raw.getByte(method(frame) + Layout.METHOD_FLAGS) & methodFlag) != 0;
    }

    private static LinkedMethod linkedMethod(int frame) {
        return LinkedClass.of(declaringClass(frame))
                .methods[Raw.getChar(method(frame) + Layout.METHOD_INDEX)];
    }

    public static Class<?> declaringClass(int frame) {
        return ClassRecords.mirror(owner(frame));
    }

    /** Whether the frame is one of Method.invoke, which a search for the caller passes over. */
    public static boolean callsForAnother(int frame) {
        Class<?> type = declaringClass(frame);
        return MethodAccessor.class.isAssignableFrom(type)
                || type == Method.class && methodName(frame).equals("invoke");
    }

    public static String methodName(int frame) {
        return ModifiedUtf8.decode(Memory.followRelative(method(frame) + Layout.METHOD_NAME)).intern();
    }

    public static String fileName(int frame) {
        String name = ClassRecords.sourceFile(owner(frame));
        return name == null ? null : name.intern();
    }

    static String descriptor(int frame) {
        if (Intrinsics.isOpenWorld() && has(frame, Layout.METHOD_IS_LINKABLE)) {
            return linkedMethod(frame).descriptor;
        }
        return ModifiedUtf8.decode(descriptorText(frame));
    }

    public static boolean isNative(int frame) {
        return has(frame, Layout.METHOD_IS_NATIVE);
    }

    @CFunction("jaot_frame_bytecode_index") public static native int bytecodeIndex(int frame);

    public static int lineNumber(int frame) {
        if (isNative(frame)) {
            return NATIVE_LINE;
        }
        int line = line(frame);
        if (Intrinsics.isOpenWorld() && interpretedMethod(frame) != null) {
            line = interpretedMethod(frame).bytecode().lineAt(bytecodeIndex(frame));
        }
        return line == 0 ? UNKNOWN_LINE : line;
    }

    /** Returns null unless a null check threw in this frame. */
    public static String nullMessage(int frame) {
        if (!checksNull(frame)) {
            return null;
        }
        if (Intrinsics.isOpenWorld() && has(frame, Layout.METHOD_IS_LINKABLE)) {
            LinkedMethod method = linkedMethod(frame);
            return new NullMessages(method, method.bytecode()).at(bytecodeIndex(frame));
        }
        long message = nullMessageOf(frame);
        String action =
                "Cannot " + ModifiedUtf8.decode(Memory.followRelative(message + Layout.NULL_MESSAGE_ACTION));
        String cause = ModifiedUtf8.decode(Memory.followRelative(message + Layout.NULL_MESSAGE_CAUSE));
        return cause.isEmpty() ? action : action + " because " + cause + " is null";
    }

    private static long owner(int frame) {
        return Memory.followRelative(method(frame) + Layout.METHOD_OWNER);
    }

    @CFunction("jaot_trace_frame") private static native int frameAt(long thread, int depth);

    @CFunction("jaot_frame_method") private static native long method(int frame);

    @CFunction("jaot_frame_line") private static native int line(int frame);

    @CFunction("jaot_frame_checks_null") private static native boolean checksNull(int frame);

    @CFunction("jaot_frame_null_message") private static native long nullMessageOf(int frame);

    @CFunction("jaot_trace_capture")
    private static native long newTrace(long thread, Throwable exception, long arrayRecord);

    @CFunction("jaot_trace_fill") private static native int fill(long thread, int[] frames, int capacity);

    @CFunction("jaot_thread_sample")
    private static native int sample(long block, Thread thread, int[] frames, int capacity);

    @CFunction("jaot_virtual_trace")
    private static native int fillFromFrozen(long block, Object stack, int[] frames, int capacity);

    @CFunction("jaot_frame_descriptor") private static native long descriptorText(int frame);
}
