package jaot.interpreter;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.annotation.RunsOften;
import jaot.link.Linking;

/**
 * The stack of untyped slots that holds a thread's interpreted locals and operands. It cannot lie in the
 * native stack, since the frames of a virtual thread move. So it is a chain of arrays, the chunks, which the
 * collector scans as it does any array of references. The first element of a chunk is the one before it, and
 * the last may be a spare for the next. runtime/abi/Thread.h has the thread's place in the chain.
 */
public final class Slots {
    /** In bytes. */
    public static final int SIZE = Long.BYTES;

    /** Small, since each virtual thread has one. */
    private static final int FIRST_CHUNK = 128;
    private static final int LARGEST_CHUNK = 8192;
    /** The elements after the usable ones. A narrow call reads its words even past its last argument. */
    private static final int TAIL = Layout.NARROW_WORDS + 1;

    private Slots() {}

    /** The mark to give to {@link #popTo}. */
    @RunsOften
    public static long top() {
        return Raw.getLong(Intrinsics.threadBlock() + Layout.THREAD_SLOTS_TOP);
    }

    /** Returns the address of so many new slots. */
    @RunsOften
    public static long push(int count) {
        long thread = Intrinsics.threadBlock();
        long start = Raw.getLong(thread + Layout.THREAD_SLOTS_TOP);
        if (start + (long)count * SIZE >= Raw.getLong(thread + Layout.THREAD_SLOTS_END)) {
            start = enterNextChunk(count);
        }
        Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, start + (long)count * SIZE);
        return start;
    }

    @RunsOften
    @NoStackCheck
    public static void popTo(long mark) {
        long thread = Intrinsics.threadBlock();
        if (mark > Raw.getLong(thread + Layout.THREAD_SLOTS_CHUNK)
                && mark <= Raw.getLong(thread + Layout.THREAD_SLOTS_END)) {
            Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, mark);
        } else {
            returnTo(mark);
        }
    }

    @NoStackCheck
    private static Object[] currentChunk() {
        return (Object[])Intrinsics.objectAt(
                Raw.getLong(Intrinsics.threadBlock() + Layout.THREAD_SLOTS_CHUNK));
    }

    @NoStackCheck
    private static long addressIn(Object[] chunk, int index) {
        return Intrinsics.addressOf(chunk) + Layout.ARRAY_ELEMENTS + (long)index * SIZE;
    }

    private static long enterNextChunk(int count) {
        Object[] current = currentChunk();
        Object[] next = current == null ? null : (Object[])current[current.length - 1];
        if (next == null || next.length <= 1 + count + TAIL) {
            prepareRuntime();
            boolean wasLinking = Linking.set(true);
            try {
                next = new Object[Math.max(2 + count + TAIL,
                        current == null ? FIRST_CHUNK : Math.min(2 * current.length, LARGEST_CHUNK))];
            } finally {
                Linking.set(wasLinking);
            }
            next[0] = current;
        }
        if (current != null) {
            // No collection clears them while a later chunk is current.
            clearDeadSlots(Intrinsics.threadBlock());
            current[current.length - 1] = next;
        }
        makeCurrent(next, addressIn(next, 1));
        return addressIn(next, 1);
    }

    /** The mark is zero if the thread had no chunk. It then keeps its first. */
    @NoStackCheck
    private static void returnTo(long mark) {
        Object[] chunk = currentChunk();
        while (chunk[0] != null && (mark < addressIn(chunk, 1) || mark > addressIn(chunk, chunk.length))) {
            noteLeft(chunk);
            chunk = (Object[])chunk[0];
        }
        makeCurrent(chunk, mark != 0 ? mark : addressIn(chunk, 1));
    }

    /**
     * A collection can start between any two stores, and clears the chunk from its top unless it has no end.
     */
    @NoStackCheck
    private static void makeCurrent(Object[] chunk, long top) {
        long thread = Intrinsics.threadBlock();
        Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_END, 0);
        Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_CHUNK, Intrinsics.addressOf(chunk));
        Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, top);
        Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_END, addressIn(chunk, chunk.length - TAIL));
    }

    /**
     * For a virtual thread that is about to leave its carrier. The collector then no longer looks at its
     * thread block, so the caller must hold the result until the thread is back.
     */
    public static Object setAside() {
        setAside(Intrinsics.threadBlock());
        return currentChunk();
    }

    @CFunction("jaot_interpreter_prepare") private static native void prepareRuntime();

    @CFunction("jaot_interpreter_clear_dead_slots") private static native void clearDeadSlots(long thread);

    @CFunction("jaot_interpreter_note_left") private static native void noteLeft(Object chunk);

    @CFunction("jaot_interpreter_set_aside") private static native void setAside(long thread);
}
