package jaot.threads;

import jaot.abi.Intrinsics;

/** Sleeping and parking, and what ends them. A virtual thread gets here only to park its carrier. */
public final class Parking {
    private Parking() {}

    public static void sleep(long nanos) throws InterruptedException {
        ThreadPatch self = ThreadPatch.current();
        long deadline = Clocks.deadlineAfterNanos(nanos);
        boolean isEarly = nanos > 0;
        while (isEarly && !self.interrupted) {
            isEarly = await(ThreadBlock.INTERRUPTED, deadline);
        }
        if (self.interrupted) {
            self.interrupted = false;
            throw new InterruptedException("sleep interrupted");
        }
    }

    /** The time is either milliseconds since the epoch, or nanoseconds from now with zero for ever. */
    public static void park(boolean isAbsolute, long time) {
        // A deadline in the past still takes the permit.
        long deadline;
        if (time < 0 || VirtualThreads.carrier().interrupted) {
            deadline = 0;
        } else if (isAbsolute) {
            deadline = Clocks.deadlineAfterMillis(Math.max(0, time - System.currentTimeMillis()));
        } else {
            deadline = time == 0 ? Clocks.NO_DEADLINE : Clocks.deadlineAfterNanos(time);
        }
        await(ThreadBlock.UNPARKED, deadline);
    }

    public static void unpark(Thread thread) {
        long block = ThreadPatch.of(thread).eetop;
        if (block != 0) {
            ThreadBlock.post(block, ThreadBlock.UNPARKED);
        }
    }

    /** Call after setting the interrupt status. */
    public static void interrupt(Thread thread) {
        long block = ThreadPatch.of(thread).eetop;
        if (block != 0) {
            ThreadBlock.interrupt(block);
        }
    }

    /** Returns false at the deadline. */
    private static boolean await(int event, long deadline) {
        Threads.setStatus(deadline == Clocks.NO_DEADLINE ? Threads.WAITING : Threads.TIMED_WAITING);
        long block = Thread.currentThread().isVirtual() ? VirtualThreads.carrier().eetop
                                                        : Intrinsics.threadBlock();
        int events = ThreadBlock.await(block, event, deadline);
        Threads.setStatus(Threads.RUNNABLE);
        return events != 0;
    }
}
