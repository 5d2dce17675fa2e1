package jaot.threads;

import jaot.abi.Intrinsics;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jdk.internal.vm.annotation.DontInline;

/**
 * Monitors and wait sets. What changes their state has no stack check: an overflow halfway would lose a
 * lock, and the handler that javac puts around monitorexit would try again for ever.
 */
public final class Monitors {
    private Monitors() {}

    @NoStackCheck
    public static void enter(Object object) {
        if (!tryEnter(Intrinsics.threadBlock(), object)) {
            enterSlowly(object);
        }
    }

    @NoStackCheck
    public static void exit(Object object) {
        if (!tryExit(Intrinsics.threadBlock(), object)) {
            throwNotOwner();
        }
    }

    @NoStackCheck
    @DontInline
    private static void enterSlowly(Object object) {
        ThreadPatch thread = (ThreadPatch)(Object)Thread.currentThread();
        thread.awaitedMonitor = object;
        if (!VirtualThreads.enterMonitor(object)) {
            Threads.setStatus(Threads.BLOCKED);
            blockAndEnter(Intrinsics.threadBlock(), object);
            Threads.setStatus(Threads.RUNNABLE);
        }
        thread.awaitedMonitor = null;
    }

    /** Returns null unless a platform thread holds the monitor. */
    public static Thread ownerOf(Object object) {
        for (Thread thread : Threads.all()) {
            long block = ThreadPatch.of(thread).eetop;
            if (block != 0 && isOwner(block, object)) {
                return thread;
            }
        }
        return null;
    }

    public static boolean holds(Object object) {
        if (object == null) {
            throw new NullPointerException();
        }
        return isOwner(Intrinsics.threadBlock(), object);
    }

    /** Object.wait. Zero means no time limit. */
    public static void await(Object object, long millis) throws InterruptedException {
        checkOwner(object);
        long deadline = millis == 0 ? Clocks.NO_DEADLINE : Clocks.deadlineAfterMillis(millis);
        ThreadPatch self = ThreadPatch.current();
        // A thread that was notified returns normally, or the notification would be lost.
        boolean notified = !self.interrupted && releaseAndWait(object, deadline, true);
        if (!notified && self.interrupted) {
            // Object.wait clears the status of a virtual thread, along with that of its carrier.
            if (!Thread.currentThread().isVirtual()) {
                self.interrupted = false;
            }
            throw new InterruptedException();
        }
    }

    /**
     * Waits for a notification, and leaves the interrupt status alone. The caller owns the monitor, and is
     * pinned if it is virtual.
     */
    public static void awaitUninterruptibly(Object object) {
        releaseAndWait(object, Clocks.NO_DEADLINE, false);
    }

    /** Returns whether the thread was notified. */
    @NoStackCheck
    private static boolean releaseAndWait(Object object, long deadline, boolean interruptible) {
        long self = Intrinsics.threadBlock();
        ThreadPatch thread = (ThreadPatch)(Object)Thread.currentThread();
        thread.awaitedMonitor = object;
        joinQueue(self, object, false);
        int status = deadline == Clocks.NO_DEADLINE ? Threads.WAITING : Threads.TIMED_WAITING;
        // The next owner must already see this thread as waiting.
        Threads.setStatus(VirtualThreads.canSuspend() ? Threads.RUNNABLE : status);
        int reentries = release(self, object);
        if (!VirtualThreads.awaitNotification(deadline)) {
            Threads.setStatus(status);
            int wanted = ThreadBlock.NOTIFIED | (interruptible ? ThreadBlock.INTERRUPTED : 0);
            int events = ThreadBlock.INTERRUPTED;
            while (events == ThreadBlock.INTERRUPTED && !(interruptible && thread.interrupted)) {
                events = ThreadBlock.await(self, wanted, deadline);
            }
        }
        Threads.setStatus(Threads.RUNNABLE);
        boolean notified = leaveQueue(self, object, false);
        thread.awaitedMonitor = null;
        enter(object);
        restore(self, object, reentries);
        return notified;
    }

    public static void notify(Object object, boolean all) {
        checkOwner(object);
        notifyWaitSet(object, all);
    }

    private static void checkOwner(Object object) {
        if (!isOwner(Intrinsics.threadBlock(), object)) {
            throwNotOwner();
        }
    }

    private static void throwNotOwner() {
        throw new IllegalMonitorStateException("current thread is not owner");
    }

    @CFunction("jaot_monitor_is_owner") private static native boolean isOwner(long self, Object object);

    @CFunction("jaot_monitor_try_enter") private static native boolean tryEnter(long self, Object object);

    @CFunction("jaot_blocked_monitor_enter")
    private static native void blockAndEnter(long self, Object object);

    @CFunction("jaot_monitor_exit") private static native boolean tryExit(long self, Object object);

    @CFunction("jaot_monitor_release") private static native int release(long self, Object object);

    @CFunction("jaot_monitor_restore")
    private static native void restore(long self, Object object, int reentries);

    /** Joins the wait set, or the virtual threads that want to enter. */
    @CFunction("jaot_queue_join") static native void joinQueue(long self, Object object, boolean isForEntry);

    /** Returns whether the thread was notified. */
    @CFunction("jaot_queue_leave")
    static native boolean leaveQueue(long self, Object object, boolean isForEntry);

    /** The caller owns the monitor. */
    @CFunction("jaot_wait_set_notify") public static native void notifyWaitSet(Object object, boolean all);
}
