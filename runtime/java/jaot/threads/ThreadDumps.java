package jaot.threads;

import jaot.abi.Intrinsics;
import jaot.abi.Loan;
import jaot.annotation.CEntry;
import jaot.annotation.RunsRarely;
import jaot.exceptions.StackTraces;
import jaot.posix.Descriptors;
import jaot.posix.PlatformText;
import java.util.concurrent.locks.AbstractOwnableSynchronizerPatch;

/** What SIGQUIT prints: the platform threads in the layout of HotSpot's dump, and their deadlocks. */
public final class ThreadDumps {
    private static final int STANDARD_OUTPUT = 1;

    /** Stands for the thread that prints. A real one would take an id, and bring its constructor. */
    private static final Thread PRINTER = Threads.newBlank();

    private ThreadDumps() {}

    @CEntry("jaot_java_dump_threads")
    @RunsRarely
    static void print() {
        ThreadBlock.setCurrent(Intrinsics.threadBlock(), PRINTER);
        try {
            // Not through System.out, whose lock may be part of the trouble.
            byte[] text = PlatformText.encode(describe(Threads.all()));
            for (int done = 0, count = 1; done < text.length && count > 0; done += count) {
                count = (int)Descriptors.write(STANDARD_OUTPUT, Loan.of(text, done), text.length - done);
            }
        } catch (Throwable tooEarlyOrNoRoom) {
            // The program goes on without its dump.
        }
    }

    private static String describe(Thread[] threads) {
        StringBuilder text = new StringBuilder("Full thread dump jaot:\n\n");
        for (Thread thread : threads) {
            describe(thread, text);
        }
        for (Thread thread : threads) {
            describeDeadlock(thread, threads.length, text);
        }
        return text.toString();
    }

    private static void describe(Thread thread, StringBuilder text) {
        Thread.State state = ThreadPatch.of(thread).threadState();
        Object lock = awaitedLock(thread);
        text.append('"').append(ThreadPatch.of(thread).name).append("\" #").append(thread.threadId());
        text.append(thread.isDaemon() ? " daemon prio=" : " prio=").append(thread.getPriority());
        text.append("\n   java.lang.Thread.State: ").append(state.name()).append('\n');
        for (StackTraceElement frame : StackTraces.describe(thread, Integer.MAX_VALUE)) {
            text.append("\tat ").append(frame.toString()).append('\n');
            if (lock != null) {
                text.append(lock != ThreadPatch.of(thread).awaitedMonitor ? "\t- parking to wait for <0x"
                            : state == Thread.State.BLOCKED               ? "\t- waiting to lock <0x"
                                                                          : "\t- waiting on <0x");
                text.append(Long.toHexString(Intrinsics.addressOf(lock)));
                text.append("> (a ").append(lock.getClass().getName()).append(")\n");
                lock = null;
            }
        }
        text.append('\n');
    }

    /** Describes each cycle once, from its oldest thread. */
    private static void describeDeadlock(Thread first, int threadCount, StringBuilder text) {
        StringBuilder cycle = new StringBuilder("Found one Java-level deadlock:\n");
        Thread waiter = first;
        for (int i = 0; i < threadCount; i++) {
            Thread owner = obstacleOf(waiter);
            if (owner == null || owner == waiter || owner.threadId() < first.threadId()) {
                return;
            }
            cycle.append('"').append(waiter.getName()).append("\" waits for a lock held by \"");
            cycle.append(owner.getName()).append("\"\n");
            if (owner == first) {
                text.append(cycle.toString()).append('\n');
                return;
            }
            waiter = owner;
        }
    }

    /** The monitor that the thread is entering or waiting on, or else what it parked for, or null. */
    public static Object awaitedLock(Thread thread) {
        Object monitor = ThreadPatch.of(thread).awaitedMonitor;
        return monitor != null ? monitor : ThreadPatch.of(thread).parkBlocker;
    }

    /** The thread that holds the monitor or lock that this one is trying to take, or null. */
    public static Thread obstacleOf(Thread thread) {
        ThreadPatch waiter = ThreadPatch.of(thread);
        Object monitor = waiter.awaitedMonitor;
        if (monitor != null) {
            return waiter.threadState() == Thread.State.BLOCKED ? Monitors.ownerOf(monitor) : null;
        }
        return waiter.parkBlocker instanceof AbstractOwnableSynchronizerPatch lock ? lock.exclusiveOwnerThread
                                                                                   : null;
    }
}
