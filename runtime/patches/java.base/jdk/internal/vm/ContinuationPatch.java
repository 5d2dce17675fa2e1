package jdk.internal.vm;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.exceptions.StackTraces;
import jaot.threads.VirtualThreads;

/** Continuations are internal to the JDK, and serve only its virtual threads. */
@Patch(Continuation.class)
public final class ContinuationPatch {
    private VirtualThreadPatch thread;

    @Alias public static native void enter(Continuation continuation, boolean isContinue);

    @Replace
    static void enterSpecial(ContinuationPatch continuation, boolean isContinue, boolean isVirtualThread) {
        if (!isVirtualThread) {
            throw new UnsupportedOperationException("jaot runs continuations only for virtual threads");
        }
        continuation.thread = (VirtualThreadPatch)(Object)ThreadPatch.current().mountedThread;
        VirtualThreads.run(continuation.thread);
    }

    @Replace
    static int doYield() {
        return VirtualThreads.leaveCarrier();
    }

    @Replace
    static void pin() {
        VirtualThreads.pin();
    }

    @Replace
    static void unpin() {
        VirtualThreads.unpin();
    }

    @Replace("would bring StackWalker and streams into every program that has a virtual thread")
    StackTraceElement[] getStackTrace() {
        return StackTraceElementPatch.describe(StackTraces.ofFrozenStack(thread.block, thread.frozenStack));
    }
}
