package jdk.internal.misc;

import jaot.annotation.NoStackCheck;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.exceptions.MemoryFaults;
import java.lang.ref.Reference;
import jdk.internal.foreign.MemorySessionImpl;
import jdk.internal.foreign.MemorySessionImplPatch;

/**
 * Every access to a buffer or a segment goes through this class. It checks the arena, if there is one, then
 * accesses the memory, and ends with a reachability fence, whatever was thrown.
 */
@Patch(ScopedMemoryAccess.class)
final class ScopedMemoryAccessPatch {
    private static final String UNSAFE_CLASS = "jdk/internal/misc/Unsafe.";
    private static final String MAY_FAULT = "A read of a truncated file throws even if its value is dropped.";

    @Redirect(call = "jdk/internal/foreign/MemorySessionImpl.checkValidStateRaw",
            why = "A thread that closes the arena must know of the access.")
    private static void
    enter(MemorySessionImpl session) {
        MemorySessionImplPatch.beginAccess(session);
        session.checkValidStateRaw();
    }

    @Redirect(call = "java/lang/ref/Reference.reachabilityFence", why = "The access is over, or has faulted.")
    @NoStackCheck
    private static void leave(Object session) {
        Reference.reachabilityFence(session);
        MemorySessionImplPatch.endAccess(session);
        MemoryFaults.check();
    }

    /** HotSpot makes an access in progress throw. Here it completes, and the next one throws. */
    @Replace
    void closeScope0(MemorySessionImpl session, ScopedMemoryAccess.ScopedAccessError error) {
        MemorySessionImplPatch.awaitAccesses(session);
    }

    @Redirect(call = UNSAFE_CLASS + "getByte", why = MAY_FAULT)
    private static byte readByte(Unsafe unsafe, Object base, long offset) {
        return (byte)MemoryFaults.keepRead(unsafe.getByte(base, offset));
    }

    @Redirect(call = UNSAFE_CLASS + "getShortUnaligned", why = MAY_FAULT)
    private static short readShort(Unsafe unsafe, Object base, long offset, boolean isBigEndian) {
        return (short)MemoryFaults.keepRead(unsafe.getShortUnaligned(base, offset, isBigEndian));
    }

    @Redirect(call = UNSAFE_CLASS + "getCharUnaligned", why = MAY_FAULT)
    private static char readChar(Unsafe unsafe, Object base, long offset, boolean isBigEndian) {
        return (char)MemoryFaults.keepRead(unsafe.getCharUnaligned(base, offset, isBigEndian));
    }

    @Redirect(call = UNSAFE_CLASS + "getIntUnaligned", why = MAY_FAULT)
    private static int readInt(Unsafe unsafe, Object base, long offset, boolean isBigEndian) {
        return (int)MemoryFaults.keepRead(unsafe.getIntUnaligned(base, offset, isBigEndian));
    }

    @Redirect(call = UNSAFE_CLASS + "getLongUnaligned", why = MAY_FAULT)
    private static long readLong(Unsafe unsafe, Object base, long offset, boolean isBigEndian) {
        return MemoryFaults.keepRead(unsafe.getLongUnaligned(base, offset, isBigEndian));
    }
}
