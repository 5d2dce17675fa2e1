package jdk.internal.foreign;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.annotation.Patch;
import java.lang.ref.Reference;
import jdk.internal.misc.Unsafe;

/**
 * A thread notes in its block which shared arenas it is accessing, and a thread that closes one waits until
 * no such note is left. runtime/native/threads/SharedArenas.cpp has that side. In a program that makes no
 * shared arena, all of this folds away.
 */
@Patch(MemorySessionImpl.class)
public final class MemorySessionImplPatch {
    /** Call before the check that the arena is open. A copy has two arenas, and calls this for each. */
    public static void beginAccess(Object session) {
        if (isClosedByAnyThread(session)) {
            long note = Intrinsics.threadBlock() + Layout.THREAD_ARENAS_IN_USE;
            long earlier = Unsafe.getUnsafe().getLong(null, note);
            Unsafe.getUnsafe().putLong(null, note, earlier << 32 | Integer.toUnsignedLong(tagOf(session)));
            // Only the compiler needs this fence. The closing thread sees to the processor.
            Reference.reachabilityFence(session);
        }
    }

    @NoStackCheck
    public static void endAccess(Object session) {
        if (isClosedByAnyThread(session)) {
            long note = Intrinsics.threadBlock() + Layout.THREAD_ARENAS_IN_USE;
            Unsafe.getUnsafe().putLongRelease(null, note, 0);
        }
    }

    /** Call once the arena is marked as closed. */
    public static void awaitAccesses(Object session) {
        awaitArenaUnused(tagOf(session));
    }

    private static boolean isClosedByAnyThread(Object session) {
        return session instanceof SharedSession && !(session instanceof ImplicitSession);
    }

    /** Never zero. If two arenas have the same, closing one may wait for an access to the other. */
    private static int tagOf(Object session) {
        return (int)Intrinsics.addressOf(session) | 1;
    }

    @CFunction("jaot_blocked_await_arena_unused") private static native void awaitArenaUnused(int tag);
}
