package jaot.objects;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jdk.internal.misc.Unsafe;

/** Objects never move, so the hash comes from the address, unless the build had already given one. */
public final class IdentityHash {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    /** 2^64 divided by the golden ratio. Multiplying by it spreads neighbouring addresses apart. */
    private static final long SCRAMBLER = 0x9E3779B97F4A7C15L;

    private IdentityHash() {}

    /** Positive, as HotSpot's are. */
    public static int of(Object object) {
        long address = Intrinsics.addressOf(object);
        if ((UNSAFE.getInt(object, Layout.OBJECT_LOCK_WORD) & Layout.STORED_HASH_BIT) != 0) {
            return UNSAFE.getInt(null, address - Integer.BYTES);
        }
        int hash = (int)((address >>> 4) * SCRAMBLER >>> 33);
        return hash == 0 ? 1 : hash;
    }
}
