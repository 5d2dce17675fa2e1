package java.lang.ref;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.annotation.SomeUpdates;
import jaot.threads.Threads;

/** The collector clears referents with the world stopped, so a plain read of one is safe. */
@Patch(Reference.class)
public final class ReferencePatch {
    @Alias private static Object processPendingLock;
    @Reset private static volatile boolean isHandlerStarted;

    @Alias public Object referent;
    @Alias private volatile ReferenceQueue<?> queue;
    @Alias private Reference<?> discovered;

    @Replace("does not reach the Reference Handler as the other constructor does")
    ReferencePatch(Object referent) {
        this.referent = referent;
        queue = ReferenceQueue.NULL_QUEUE;
    }

    @Replace("starts the Reference Handler for the first reference with a queue")
    ReferencePatch(Object referent, ReferenceQueue<?> queue) {
        if (queue != null && !Intrinsics.isBuildTime() && !isHandlerStarted) {
            startHandler();
        }
        this.referent = referent;
        this.queue = queue == null ? ReferenceQueue.NULL_QUEUE : queue;
        // The collector must find the queue before it clears the referent.
        Reference.reachabilityFence(referent);
    }

    /** HotSpot starts these two before main, so a program that lists its threads must find them. */
    public static void startServiceThreads() {
        startHandler();
        FinalizerPatch.prepare();
    }

    private static void startHandler() {
        synchronized (processPendingLock) {
            if (!isHandlerStarted) {
                expectQueues(ReferenceQueue.NULL_QUEUE);
                Reference.startReferenceHandlerThread(Threads.systemGroup());
                isHandlerStarted = true;
            }
        }
    }

    @Replace
    @SomeUpdates("25.0.5 has it, and 25.0.3 does not")
    Object get0() {
        return referent;
    }

    @Replace
    boolean refersTo0(Object object) {
        return referent == object;
    }

    @Replace
    void clear0() {
        referent = null;
    }

    @Replace
    static boolean hasReferencePendingList() {
        return anyCleared();
    }

    @Replace
    static void waitForReferencePendingList() {
        awaitCleared();
    }

    @Replace
    static Reference<?> getAndClearReferencePendingList() {
        Reference<?> list = null;
        for (long address = takeCleared(); address != 0; address = takeCleared()) {
            Object cleared = Intrinsics.objectAt(address);
            if (cleared instanceof FinalReferencePatch finalizer) {
                finalizer.finalizee = Intrinsics.objectAt(finalizee());
            }
            ((ReferencePatch)cleared).discovered = list;
            list = (Reference<?>)cleared;
        }
        return list;
    }

    @CFunction("jaot_reference_expect_queues") private static native void expectQueues(Object nullQueue);

    @CFunction("jaot_reference_finalizee") private static native long finalizee();

    @CFunction("jaot_reference_any_cleared") private static native boolean anyCleared();

    @CFunction("jaot_blocked_await_cleared") private static native void awaitCleared();

    @CFunction("jaot_reference_take_cleared") private static native long takeCleared();
}
