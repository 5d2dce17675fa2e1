package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Deferred;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.threads.VirtualThreads;
import java.util.concurrent.ForkJoinPool;
import jdk.internal.vm.Continuation;

@Patch(VirtualThread.class)
@SuppressWarnings("exports")
public final class VirtualThreadPatch {
    // Values of state. VirtualThread keeps them private, and javac would not read them from there.
    public static final int RUNNING = 2;
    public static final int BLOCKING = 12;
    public static final int BLOCKED = 13;
    public static final int WAITING = 15;
    public static final int WAIT = 16;
    public static final int TIMED_WAITING = 17;
    public static final int TIMED_WAIT = 18;

    @Alias
    @Deferred(withRest = "It starts the thread that wakes blocked virtual threads.")
    static ForkJoinPool DEFAULT_SCHEDULER;

    @Alias public Continuation cont;
    @Alias public volatile int state;
    @Alias public volatile boolean onWaitingList;
    @Alias public volatile boolean notified;
    @Alias public long timeout;
    @Alias public volatile Thread carrierThread;

    /** The address of the thread block, once the thread has first run. */
    public long block;

    /** Holds the frames while the thread is off its carrier. Only the runtime looks inside. */
    public Object frozenStack;

    public int pinCount;

    @Alias public native boolean yieldContinuation();

    @Alias public native boolean compareAndSetState(int expected, int replacement);

    /** The JDK takes a chain of threads. This always gives a chain of one. */
    @Replace
    static VirtualThreadPatch takeVirtualThreadListToUnblock() {
        return VirtualThreads.takeWoken();
    }

    // The rest only inform JVMTI agents and the flight recorder, which an executable never has.

    @Replace
    static void postPinnedEvent(String operation) {}

    @Replace
    void notifyJvmtiStart() {}

    @Replace
    void notifyJvmtiEnd() {}

    @Replace
    void notifyJvmtiMount(boolean hide) {}

    @Replace
    void notifyJvmtiUnmount(boolean hide) {}

    @Replace
    static void notifyJvmtiDisableSuspend(boolean enter) {}
}
