package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.exceptions.StackTraces;
import jaot.jni.Env;
import jaot.link.Definitions;
import jaot.threads.Monitors;
import jaot.threads.Parking;
import jaot.threads.Threads;
import jaot.threads.VirtualThreads;
import java.lang.ref.ReferencePatch;

@Patch(Thread.class)
public final class ThreadPatch {
    /** The address of the thread block while the thread is alive, and otherwise 0. */
    @Alias public volatile long eetop;
    @Alias public volatile boolean interrupted;
    @Alias public volatile String name;
    @Alias public volatile Object parkBlocker;
    @Alias private FieldHolderPatch holder;
    // What initialisers left on the main thread at build time.
    @Alias @Reset private ThreadLocal.ThreadLocalMap threadLocals;
    @Alias @Reset private ThreadLocal.ThreadLocalMap inheritableThreadLocals;
    @Alias @Reset private long threadLocalRandomSeed;
    @Alias @Reset private int threadLocalRandomProbe;
    @Alias @Reset private int threadLocalRandomSecondarySeed;

    @Reset private Object[] cachedScopedValues;
    /** Neighbours in the list of live platform threads, or in that of suspended virtual threads. */
    public ThreadPatch older;
    private ThreadPatch newer;
    /** The object that this thread is blocked to enter, or waits on. */
    public volatile Object awaitedMonitor;
    /** The virtual thread that this one carries. */
    public Thread mountedThread;
    public boolean isMakingOutOfMemoryError;
    /** The innermost class whose supertypes this thread is loading. */
    public Definitions.Pending pendingClass;
    /** The class whose library this thread is loading, or whose interpreted native method it is in. */
    public Class<?> nativeCaller;
    /** On its way from a reflective call to the accessor, which tells it from what the callee throws. */
    public RuntimeException refusedArgument;
    // For ThreadCounts. The last is zero unless contention was being measured at that moment.
    public long timesBlocked;
    public long timesWaited;
    public long nanosBlocked;
    public long nanosWaited;
    public long statusSince;
    /** Null until the thread uses JNI. */
    public Env jniEnv;

    public static ThreadPatch of(Thread thread) {
        return (ThreadPatch)(Object)thread;
    }

    public static ThreadPatch current() {
        return of(Thread.currentThread());
    }

    @NoStackCheck
    public FieldHolderPatch fields() {
        return holder;
    }

    /** Returns the new head of the list. */
    public ThreadPatch prependTo(ThreadPatch newest) {
        older = newest;
        if (newest != null) {
            newest.newer = this;
        }
        return this;
    }

    /** Returns the new head of the list. */
    public ThreadPatch removeFrom(ThreadPatch newest) {
        if (newer == null) {
            newest = older;
        } else {
            newer.older = older;
        }
        if (older != null) {
            older.newer = newer;
        }
        older = null;
        newer = null;
        return newest;
    }

    /** The constructor, for a thread that is running already. */
    @Original("<init>")
    public native void construct(
            ThreadGroup group, String name, int characteristics, Runnable task, long stackSize);

    @Alias public native Thread.State threadState();

    @Alias public native void exit();

    @Alias public native void dispatchUncaughtException(Throwable uncaught);

    @Replace
    void start0() {
        Threads.start((Thread)(Object)this);
    }

    @Replace
    static Thread currentCarrierThread() {
        return (Thread)(Object)VirtualThreads.carrier();
    }

    /** A virtual thread has a thread block of its own, so the current thread of a block never changes. */
    @Replace
    void setCurrentThread(Thread thread) {
        mountedThread = of(thread) == this ? null : thread;
    }

    @Replace("formats the elements again, after the native has")
    StackTraceElement[] asyncGetStackTrace() {
        StackTraceElement[] trace = StackTraces.describe((Thread)(Object)this, Integer.MAX_VALUE);
        return trace.length == 0 ? null : trace;
    }

    @Replace
    static StackTraceElement[][] dumpThreads(Thread[] threads) {
        StackTraceElement[][] traces = new StackTraceElement[threads.length][];
        for (int i = 0; i < threads.length; i++) {
            StackTraceElement[] trace = StackTraces.describe(threads[i], Integer.MAX_VALUE);
            traces[i] = threads[i].isAlive() ? trace : null;
        }
        return traces;
    }

    @Replace
    static Object[] scopedValueCache() {
        return current().cachedScopedValues;
    }

    @Replace
    static void setScopedValueCache(Object[] cache) {
        current().cachedScopedValues = cache;
    }

    /** Only HotSpot ever drops the bindings from their field, and has to look for them on the stack. */
    @Replace
    static Object findScopedValueBindings() {
        return Thread.scopedValueBindings();
    }

    @Replace
    static void ensureMaterializedForStackWalk(Object bindings) {}

    @Replace
    static void yield0() {
        yieldProcessor();
    }

    @Replace
    static void sleepNanos0(long nanos) throws InterruptedException {
        Parking.sleep(nanos);
    }

    @Replace
    void interrupt0() {
        Parking.interrupt((Thread)(Object)this);
    }

    /** Only Windows has such an event. */
    @Replace
    static void clearInterruptEvent() {}

    @Replace
    static boolean holdsLock(Object object) {
        return Monitors.holds(object);
    }

    @Replace
    static Thread[] getThreads() {
        ReferencePatch.startServiceThreads();
        return Threads.all();
    }

    /** On Linux, HotSpot does not pass priorities on either. */
    @Replace
    void setPriority0(int priority) {}

    @Replace
    void setNativeName(String name) {
        Threads.setNativeName(name);
    }

    /** The counter has no address. ThreadIdentifiersPatch replaces the only user of this. */
    @Replace
    static long getNextThreadIdOffset() {
        return 0;
    }

    @Replace("finds its counter by reflection")
    static String genThreadName() {
        return "Thread-" + Threads.issueNameNumber();
    }

    @CFunction("sched_yield") private static native int yieldProcessor();

    @Patch(name = "java.lang.Thread$FieldHolder")
    public static final class FieldHolderPatch {
        @Alias public ThreadGroup group;
        @Alias public long stackSize;
        @Alias public volatile boolean daemon;
        @Alias public volatile int threadStatus;
        @Alias @Reset private ThreadLocal.ThreadLocalMap terminatingThreadLocals;

        private FieldHolderPatch() {}
    }

    @Patch(name = "java.lang.Thread$ThreadIdentifiers")
    static final class ThreadIdentifiersPatch {
        @Replace("counts in raw memory, which the image cannot carry over from build time")
        static long next() {
            return Thread.PRIMORDIAL_TID + Threads.issueIdentifier();
        }
    }
}
