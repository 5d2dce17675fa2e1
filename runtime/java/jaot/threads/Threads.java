package jaot.threads;

import jaot.abi.Intrinsics;
import jaot.annotation.CEntry;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.annotation.Reset;
import jaot.annotation.RunsRarely;
import jaot.launcher.RuntimeOptions;
import jaot.objects.Allocation;
import jaot.text.ModifiedUtf8;
import java.lang.ThreadPatch.FieldHolderPatch;
import java.util.ArrayList;
import java.util.concurrent.ConcurrentHashMapPatch;
import jdk.internal.misc.Unsafe;

/** The life of platform threads. The monitor of this class guards its fields. */
public final class Threads {
    // Values of threadStatus, which are made of the thread state bits of JVMTI.
    private static final int ALIVE = 0x1;
    private static final int TERMINATED = 0x2;
    static final int RUNNABLE = ALIVE | 0x4;
    static final int WAITING = ALIVE | 0x10;
    static final int TIMED_WAITING = ALIVE | 0x20;
    static final int BLOCKED = ALIVE | 0x400;

    /** A smaller request is raised to this, as HotSpot raises one to its own minimum. Not tuned. */
    private static final long MIN_STACK_SIZE = 128 << 10;
    /** More than any thread can use, and small enough that adding the runtime's reserve cannot overflow. */
    private static final long MAX_STACK_SIZE = 1L << 40;

    /** Holds the name of a thread when the heap has no room for it. */
    private static final byte[] SPARE_NAME = new byte[256];

    /** Made and stored at build time. */
    public static Thread main;

    /** The head of the list of live threads, which keeps them from the collector. */
    private static ThreadPatch newest;
    private static int nonDaemonCount;

    private static long identifiersIssued;
    @Reset private static int namesIssued;

    private Threads() {}

    /** Makes the running thread the main thread. Until then it can do next to nothing. */
    @RunsRarely
    public static void attachMain() {
        long block = Intrinsics.threadBlock();
        ThreadBlock.setCurrent(block, main);
        register(ThreadPatch.of(main), block);
        ConcurrentHashMapPatch.NCPU = Runtime.getRuntime().availableProcessors();
    }

    /** Makes a Thread for the running thread, which C code started. The group and the name may be null. */
    public static void attachCurrent(ThreadGroup group, String name, boolean isDaemon) {
        long block = Intrinsics.threadBlock();
        Thread thread = newBlank();
        ThreadBlock.setCurrent(block, thread);
        ThreadPatch self = ThreadPatch.of(thread);
        self.construct(group != null ? group : ThreadPatch.of(main).fields().group, name, 0, null, 0);
        self.fields().daemon = isDaemon;
        register(self, block);
    }

    /** A Thread whose constructor has not run. */
    public static Thread newBlank() {
        try {
            return (Thread)Unsafe.getUnsafe().allocateInstance(Thread.class);
        } catch (InstantiationException impossible) {
            throw new InternalError(impossible);
        }
    }

    /** Ends the main thread, waits for the others that are not daemons, and runs the shutdown hooks. */
    @RunsRarely
    public static void finishMain() {
        endCurrent();
        synchronized (Threads.class) {
            while (nonDaemonCount > 0) {
                Monitors.awaitUninterruptibly(Threads.class);
            }
        }
        ShutdownPatch.shutdown();
    }

    /** The caller holds the monitor of the thread, so it cannot end meanwhile. */
    public static void start(Thread thread) {
        ThreadPatch target = ThreadPatch.of(thread);
        long requested = target.fields().stackSize;
        long stackSize = requested <= 0 ? RuntimeOptions.defaultStackSize()
                                        : Math.min(Math.max(requested, MIN_STACK_SIZE), MAX_STACK_SIZE);
        long block = ThreadBlock.create(thread, stackSize);
        if (block != 0) {
            register(target, block);
            if (ThreadBlock.start(block)) {
                return;
            }
            target.eetop = 0;
            target.fields().threadStatus = 0;
            unregister(target, thread.isDaemon());
        }
        throw new OutOfMemoryError(
                "unable to create native thread: possibly out of memory or process/resource limits reached");
    }

    @CEntry("jaot_java_thread")
    static void run() {
        Thread thread = Thread.currentThread();
        try {
            setNativeName(thread.getName());
            thread.run();
        } catch (Throwable uncaught) {
            dispatchUncaught(uncaught);
        }
        endCurrent();
    }

    /** Lets no exception out. */
    @RunsRarely
    public static void dispatchUncaught(Throwable uncaught) {
        try {
            if (uncaught instanceof OutOfMemoryError) {
                Allocation.drawOnReserve(true);
            }
            ThreadPatch.current().dispatchUncaughtException(uncaught);
        } catch (Throwable fromHandler) {
            reportHandlerFailure(fromHandler);
        }
    }

    private static synchronized void reportHandlerFailure(Throwable thrown) {
        String name = Thread.currentThread().getName();
        byte[] text;
        try {
            text = ModifiedUtf8.encode(name);
        } catch (OutOfMemoryError noRoom) {
            text = ModifiedUtf8.encodeStart(name, SPARE_NAME);
        }
        printHandlerFailure(thrown, text);
    }

    public static void endCurrent() {
        Thread thread = Thread.currentThread();
        ThreadPatch self = ThreadPatch.of(thread);
        try {
            self.exit();
        } catch (Throwable ignored) {
            // As on HotSpot: the thread has no handler any more.
        }
        // Read first, because a thread that has ended accepts setDaemon again.
        boolean isDaemon = thread.isDaemon();
        synchronized (thread) {
            self.fields().threadStatus = TERMINATED;
            self.eetop = 0;
            thread.notifyAll();
        }
        unregister(self, isDaemon);
    }

    private static synchronized void register(ThreadPatch thread, long block) {
        FieldHolderPatch fields = thread.fields();
        fields.threadStatus = RUNNABLE;
        thread.eetop = block;
        newest = thread.prependTo(newest);
        ThreadCounts.noteStart();
        if (!fields.daemon) {
            nonDaemonCount++;
        }
    }

    private static synchronized void unregister(ThreadPatch thread, boolean isDaemon) {
        newest = thread.removeFrom(newest);
        ThreadCounts.noteEnd();
        if (!isDaemon && --nonDaemonCount == 0) {
            Monitors.notifyWaitSet(Threads.class, true);
        }
    }

    /** The live platform threads, oldest first. */
    public static synchronized Thread[] all() {
        ArrayList<Thread> live = new ArrayList<>();
        for (ThreadPatch entry = newest; entry != null; entry = entry.older) {
            Thread thread = (Thread)(Object)entry;
            if (thread.isAlive()) {
                live.add(thread);
            }
        }
        Thread[] threads = new Thread[live.size()];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = live.removeLast();
        }
        return threads;
    }

    /** Where the threads that serve the runtime belong. */
    public static ThreadGroup systemGroup() {
        return ThreadPatch.of(main).fields().group.getParent();
    }

    /** Sets that of the carrier. A thread that has ended still takes locks, and must stay terminated. */
    @NoStackCheck
    static void setStatus(int status) {
        ThreadPatch self = VirtualThreads.carrier();
        if (self.eetop != 0) {
            ThreadCounts.noteStatus(self, self.fields().threadStatus, status);
            self.fields().threadStatus = status;
        }
    }

    /** A value of threadStatus that stands for the state. */
    public static int statusFor(Thread.State state) {
        return switch (state) {
            case NEW -> 0;
            case RUNNABLE -> RUNNABLE;
            case BLOCKED -> BLOCKED;
            case WAITING -> WAITING;
            case TIMED_WAITING -> TIMED_WAITING;
            case TERMINATED -> TERMINATED;
        };
    }

    public static void setNativeName(String name) {
        // The name of the main thread is that of the program.
        if (Thread.currentThread() != main) {
            ThreadBlock.setOwnName(ModifiedUtf8.encode(name));
        }
    }

    /** Counts from 1. */
    public static synchronized long issueIdentifier() {
        return ++identifiersIssued;
    }

    public static synchronized int issueNameNumber() {
        return namesIssued++;
    }

    @CFunction("jaot_print_handler_failure")
    private static native void printHandlerFailure(Throwable thrown, byte[] threadName);
}
