package jaot.link;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.NoStackCheck;

/**
 * Marks the work that a JVM does outside its heap: parsing, verifying, resolving and translating. It may
 * allocate while the heap is full.
 */
public final class Linking {
    private Linking() {}

    /** Returns the earlier value, which the caller must restore in a `finally` block. */
    @NoStackCheck
    public static boolean set(boolean isLinking) {
        long flag = Intrinsics.threadBlock() + Layout.THREAD_IS_LINKING;
        boolean earlier = Raw.getByte(flag) != 0;
        Raw.putByte(flag, isLinking ? 1 : 0);
        return earlier;
    }
}
