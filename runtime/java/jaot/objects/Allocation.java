package jaot.objects;

import jaot.abi.Intrinsics;
import jaot.annotation.CFunction;

/** Every allocation that compiled code does not finish inline. */
public final class Allocation {
    /** Above this, HotSpot says that the requested size exceeds its limit. */
    private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 2;
    private static final String HEAP_SPACE = "Java heap space";

    /** For when there is no room even for an error. */
    private static final OutOfMemoryError SPARE_ERROR = new OutOfMemoryError(HEAP_SPACE);

    static {
        ThrowablePatch.of(SPARE_ERROR).makeShareable();
    }

    private Allocation() {}

    /** Neither initialises the class nor runs a constructor. */
    public static Object newInstance(Class<?> type) {
        return checked(allocateInstance(Intrinsics.threadBlock(), ClassRecords.of(type)));
    }

    public static Object newArray(Class<?> arrayClass, int length) {
        checkNotNegative(length);
        if (length > MAX_ARRAY_LENGTH) {
            report(false);
            throw new OutOfMemoryError("Requested array size exceeds VM limit");
        }
        return checked(allocateArray(Intrinsics.threadBlock(), ClassRecords.of(arrayClass), length));
    }

    public static Object newMultiArray(Class<?> arrayClass, int[] lengths) {
        // A negative length throws even if an earlier one is zero.
        for (int length : lengths) {
            checkNotNegative(length);
        }
        return newDimension(arrayClass, lengths, 0);
    }

    private static Object newDimension(Class<?> arrayClass, int[] lengths, int dimension) {
        Object array = newArray(arrayClass, lengths[dimension]);
        if (dimension + 1 < lengths.length) {
            Object[] rows = (Object[])array;
            for (int i = 0; i < rows.length; i++) {
                rows[i] = newDimension(arrayClass.getComponentType(), lengths, dimension + 1);
            }
        }
        return array;
    }

    /** A shallow copy, with a monitor and an identity hash of its own. */
    public static Object copyOf(Object original) {
        return checked(allocateCopy(Intrinsics.threadBlock(), original));
    }

    public static void checkNotNegative(int length) {
        if (length < 0) {
            throw new NegativeArraySizeException(Integer.toString(length));
        }
    }

    private static Object checked(long address) {
        if (address == 0) {
            throw heapFull();
        }
        return Intrinsics.objectAt(address);
    }

    private static OutOfMemoryError heapFull() {
        ThreadPatch self = ThreadPatch.current();
        if (self.isMakingOutOfMemoryError) {
            return SPARE_ERROR;
        }
        self.isMakingOutOfMemoryError = true;
        try {
            report(true);
            drawOnReserve(false);
            return new OutOfMemoryError(HEAP_SPACE);
        } finally {
            self.isMakingOutOfMemoryError = false;
        }
    }

    @CFunction("jaot_heap_draw_on_reserve") public static native void drawOnReserve(boolean endsThread);

    @CFunction("jaot_report_out_of_memory") private static native void report(boolean isHeapFull);

    @CFunction("jaot_new_instance") private static native long allocateInstance(long thread, long record);

    @CFunction("jaot_new_array")
    private static native long allocateArray(long thread, long record, int length);

    @CFunction("jaot_clone") private static native long allocateCopy(long thread, Object original);
}
