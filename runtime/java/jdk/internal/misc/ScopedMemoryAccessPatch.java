package jdk.internal.misc;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(ScopedMemoryAccess.class)
final class ScopedMemoryAccessPatch {
    /**
     * The arena is already marked as closed, so every later access throws. HotSpot also stops one that
     * another thread is in the middle of, which would take safepoints.
     */
    @Replace
    void closeScope0(
            jdk.internal.foreign.MemorySessionImpl session, ScopedMemoryAccess.ScopedAccessError error) {
        Unsafe.getUnsafe().fullFence();
    }
}
