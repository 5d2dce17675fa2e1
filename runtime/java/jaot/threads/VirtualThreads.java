package jaot.threads;

import jaot.abi.Intrinsics;
import jaot.annotation.CEntry;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.interpreter.Slots;
import jaot.objects.ClassRecords;
import java.lang.ref.Reference;
import jdk.internal.vm.ContinuationPatch;

/**
 * What the JDK's virtual threads need of a JVM: moving on and off carriers, and blocking on a monitor while
 * off. In a program that makes no virtual thread, the type tests here fold and the rest is dropped.
 */
public final class VirtualThreads {
    // Why a thread cannot leave its carrier, as Continuation numbers the reasons.
    private static final int IN_CRITICAL_SECTION = 2;
    private static final int UNDER_NATIVE_FRAME = 3;
    private static final int OUT_OF_MEMORY = 5;

    /**
     * The head of the list of threads that are off their carriers to wait for a monitor. It keeps them from
     * the collector, which does not see the runtime's queues.
     */
    private static ThreadPatch newestSuspended;

    private VirtualThreads() {}

    /** The platform thread that runs the caller. */
    @NoStackCheck
    public static ThreadPatch carrier() {
        Object current = Thread.currentThread();
        return (ThreadPatch)(current instanceof VirtualThreadPatch self ? self.carrierThread : current);
    }

    @NoStackCheck
    public static void pin() {
        if ((Object)Thread.currentThread() instanceof VirtualThreadPatch self) {
            self.pinCount++;
        }
    }

    @NoStackCheck
    public static void unpin() {
        if ((Object)Thread.currentThread() instanceof VirtualThreadPatch self) {
            self.pinCount--;
        }
    }

    /** Runs the thread on this carrier until it yields or ends. */
    public static void run(VirtualThreadPatch thread) {
        if (thread.block == 0) {
            thread.block = createBlock(thread);
        }
        runOn(Intrinsics.threadBlock(), thread.block, thread.frozenStack);
        if (thread.cont.isDone()) {
            releaseBlock(thread.block);
            thread.frozenStack = null;
        }
    }

    @CEntry("jaot_java_virtual_thread")
    static void start() {
        if ((Object)Thread.currentThread() instanceof VirtualThreadPatch self) {
            try {
                ContinuationPatch.enter(self.cont, false);
            } catch (Throwable fromHandler) {
                // On HotSpot this reaches the scheduler, which ignores it too.
            }
            // So that the collector's checking mode does not take its last slots for missed barriers.
            if (Intrinsics.isOpenWorld()) {
                Slots.setAside();
            }
        }
    }

    /** Returns 0 once the thread runs again, or at once the reason why it cannot leave its carrier. */
    public static int leaveCarrier() {
        VirtualThreadPatch self = (VirtualThreadPatch)(Object)Thread.currentThread();
        if (self.pinCount != 0) {
            return IN_CRITICAL_SECTION;
        }
        while (true) {
            Object slots = Intrinsics.isOpenWorld() ? Slots.setAside() : null;
            long roomNeeded = suspend(self.block, self.frozenStack);
            Reference.reachabilityFence(slots);
            if (roomNeeded <= 0) {
                return roomNeeded == 0 ? 0 : UNDER_NATIVE_FRAME;
            }
            self.frozenStack =
                    Intrinsics.objectAt(newStack(self.block, ClassRecords.of(long[].class), (int)roomNeeded));
            if (self.frozenStack == null) {
                return OUT_OF_MEMORY;
            }
        }
    }

    /** Whether the caller is a virtual thread that may leave its carrier to wait for a monitor. */
    @NoStackCheck
    static boolean canSuspend() {
        return (Object)Thread.currentThread() instanceof VirtualThreadPatch self && self.pinCount == 0
                && hasStackRoom(self.block);
    }

    /** Returns false if the thread has not entered, and must block its platform thread. */
    @NoStackCheck
    static boolean enterMonitor(Object object) {
        if (!((Object)Thread.currentThread() instanceof VirtualThreadPatch self) || !canSuspend()) {
            return false;
        }
        long block = self.block;
        while (true) {
            Monitors.joinQueue(block, object, true);
            boolean entered = contend(block, object);
            boolean isPinned = !entered && !suspendUntilEvent(VirtualThreadPatch.BLOCKING, 0);
            Monitors.leaveQueue(block, object, true);
            if (entered || isPinned) {
                return entered;
            }
        }
    }

    /**
     * Returns true on a notification, an interrupt or the deadline, and false as {@link #enterMonitor} does.
     */
    @NoStackCheck
    static boolean awaitNotification(long deadline) {
        if (!((Object)Thread.currentThread() instanceof VirtualThreadPatch self) || !canSuspend()) {
            return false;
        }
        while (!ThreadPatch.current().interrupted && !setSuspended(self.block, null)) {
            int state = VirtualThreadPatch.WAITING;
            long millis = 0;
            if (deadline != Clocks.NO_DEADLINE) {
                state = VirtualThreadPatch.TIMED_WAITING;
                millis = Math.ceilDiv(deadline - Clocks.monotonicNanos(), Clocks.NANOS_PER_MILLI);
                if (millis <= 0) {
                    break;
                }
            }
            if (!suspendUntilEvent(state, millis)) {
                return false;
            }
        }
        return true;
    }

    /** May return true for no reason. Returns false if the thread is pinned. */
    private static boolean suspendUntilEvent(int state, long millis) {
        VirtualThreadPatch self = (VirtualThreadPatch)(Object)Thread.currentThread();
        // Stays on the carrier meanwhile: to suspend while waiting for the list's lock, it would need that
        // lock.
        self.pinCount++;
        link(ThreadPatch.current());
        self.pinCount--;
        self.notified = false;
        boolean isPinned = false;
        if (!setSuspended(self.block, self)) {
            self.timeout = millis;
            self.state = state;
            isPinned = !self.yieldContinuation();
            if (isPinned) {
                self.state = VirtualThreadPatch.RUNNING;
            }
        }
        setSuspended(self.block, null);
        self.pinCount++;
        unlink(ThreadPatch.current());
        self.pinCount--;
        return !isPinned;
    }

    private static synchronized void link(ThreadPatch thread) {
        newestSuspended = thread.prependTo(newestSuspended);
    }

    private static synchronized void unlink(ThreadPatch thread) {
        newestSuspended = thread.removeFrom(newestSuspended);
    }

    /** Waits for a suspended thread to get an event, and leaves it ready for VirtualThread.unblock. */
    public static VirtualThreadPatch takeWoken() {
        VirtualThreadPatch thread = (VirtualThreadPatch)Intrinsics.objectAt(takeListed());
        thread.onWaitingList = true;
        thread.notified = true;
        int state = thread.state;
        if (state == VirtualThreadPatch.WAIT || state == VirtualThreadPatch.TIMED_WAIT) {
            thread.compareAndSetState(state, VirtualThreadPatch.BLOCKED);
        }
        return thread;
    }

    @CFunction("jaot_virtual_create") private static native long createBlock(Object thread);

    @CFunction("jaot_virtual_release") private static native void releaseBlock(long block);

    @CFunction("jaot_virtual_run") private static native void runOn(long carrier, long block, Object stack);

    @CFunction("jaot_virtual_suspend") private static native long suspend(long block, Object stack);

    @CFunction("jaot_new_frozen_stack")
    private static native long newStack(long self, long longArray, int capacity);

    @CFunction("jaot_virtual_has_room") private static native boolean hasStackRoom(long block);

    @CFunction("jaot_monitor_contend") private static native boolean contend(long block, Object object);

    /** Returns whether the thread has been notified. */
    @CFunction("jaot_thread_set_suspended")
    private static native boolean setSuspended(long block, Object thread);

    @CFunction("jaot_blocked_unblocker_take") private static native long takeListed();
}
