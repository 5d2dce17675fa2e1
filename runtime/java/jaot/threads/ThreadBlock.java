package jaot.threads;

import jaot.abi.Layout;
import jaot.annotation.CFunction;

/** The C++ side of a thread, a JavaThread. Its address is in {@code Thread.eetop}. */
final class ThreadBlock {
    // The events that a thread can wait for.
    static final int UNPARKED = Layout.EVENT_UNPARKED;
    static final int INTERRUPTED = Layout.EVENT_INTERRUPTED;
    static final int NOTIFIED = Layout.EVENT_NOTIFIED;

    private ThreadBlock() {}

    /** Returns 0 on failure. */
    @CFunction("jaot_thread_create") static native long create(Thread thread, long stackSize);

    @CFunction("jaot_thread_start") static native boolean start(long block);

    @CFunction("jaot_thread_set_current") static native void setCurrent(long block, Thread thread);

    @CFunction("jaot_thread_set_name") static native void setOwnName(byte[] name);

    @CFunction("jaot_thread_post") static native void post(long block, int events);

    @CFunction("jaot_thread_interrupt") static native void interrupt(long block);

    /** Takes and returns those of the events that were posted, or returns 0 at the deadline. */
    @CFunction("jaot_blocked_thread_await") static native int await(long self, int events, long deadline);
}
