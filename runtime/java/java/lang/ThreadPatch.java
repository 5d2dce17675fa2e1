package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.runtime.Monitors;
import jaot.runtime.Parking;
import jaot.runtime.Threads;

@Patch(Thread.class)
public final class ThreadPatch {
    /** The address of the thread block while the thread is alive, and otherwise 0. */
    @Alias public volatile long eetop;
    @Alias public volatile boolean interrupted;
    @Alias private ThreadFieldsPatch holder;

    // What initialisers left on the main thread at build time.
    @Alias @Reset private ThreadLocal.ThreadLocalMap threadLocals;
    @Alias @Reset private ThreadLocal.ThreadLocalMap inheritableThreadLocals;
    @Alias @Reset private long threadLocalRandomSeed;
    @Alias @Reset private int threadLocalRandomProbe;
    @Alias @Reset private int threadLocalRandomSecondarySeed;
    @Reset private Object[] cachedScopedValues;

    /** Neighbours in the list of live threads. */
    public ThreadPatch older, newer;

    public boolean isMakingOutOfMemoryError;

    private ThreadPatch() {}

    public static ThreadPatch of(Thread thread) {
        return (ThreadPatch)(Object)thread;
    }

    public static ThreadPatch current() {
        return of(Thread.currentThread());
    }

    @NoStackCheck
    public ThreadFieldsPatch fields() {
        return holder;
    }

    @Alias public native void exit();

    @Alias public native void dispatchUncaughtException(Throwable uncaught);

    @Replace
    void start0() {
        Threads.start((Thread)(Object)this);
    }

    /** Every virtual thread is bound to a platform thread. */
    @Replace
    static Thread currentCarrierThread() {
        return Thread.currentThread();
    }

    @Replace
    static Object[] scopedValueCache() {
        return current().cachedScopedValues;
    }

    @Replace
    static void setScopedValueCache(Object[] cache) {
        current().cachedScopedValues = cache;
    }

    /** Scoped value bindings always stay in their field, so nothing looks for them on the stack. */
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
}
