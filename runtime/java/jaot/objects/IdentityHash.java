package jaot.objects;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.annotation.CFunction;
import jdk.internal.misc.Unsafe;

/** Objects never move, so the hash comes from the address, unless the build had already given one. */
public final class IdentityHash {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private IdentityHash() {}

    /** Positive, as HotSpot's are. */
    public static int of(Object object) {
        if ((UNSAFE.getInt(object, Layout.OBJECT_LOCK_WORD) & Layout.STORED_HASH_BIT) != 0) {
            return UNSAFE.getInt(null, Intrinsics.addressOf(object) - Integer.BYTES);
        }
        return ofPlace(object);
    }

    @CFunction("jaot_identity_hash") private static native int ofPlace(Object object);
}
