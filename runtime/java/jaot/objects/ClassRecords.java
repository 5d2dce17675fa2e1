package jaot.objects;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.annotation.CFunction;
import jaot.text.ModifiedUtf8;
import jdk.internal.misc.Unsafe;

/** Reads an abi::ClassRecord, given its address. */
public final class ClassRecords {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private ClassRecords() {}

    public static long of(Class<?> type) {
        return ClassPatch.of(type).record;
    }

    public static Class<?> mirror(long record) {
        return (Class<?>)Intrinsics.objectAt(UNSAFE.getLong(null, record + Layout.RECORD_MIRROR));
    }

    /** Object for an interface. */
    public static Class<?> superclass(long record) {
        long superRecord = UNSAFE.getLong(null, record + Layout.RECORD_SUPER);
        return superRecord == 0 ? null : mirror(superRecord);
    }

    public static boolean hasFinalizer(Class<?> type) {
        return type != null
                && (UNSAFE.getInt(null, of(type) + Layout.RECORD_FLAGS) & Layout.CLASS_HAS_FINALIZER) != 0;
    }

    public static String name(long record) {
        return ModifiedUtf8.decode(UNSAFE.getLong(null, record + Layout.RECORD_NAME));
    }

    public static String sourceFile(long record) {
        long text = UNSAFE.getLong(null, record + Layout.RECORD_SOURCE_FILE);
        return text == 0 ? null : ModifiedUtf8.decode(text);
    }

    @CFunction("jaot_is_subtype") public static native boolean isSubtype(long record, long superRecord);
}
