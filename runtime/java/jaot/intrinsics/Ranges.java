package jaot.intrinsics;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;

/** Ranges of arrays that go to C. See docs/internals/intrinsics.md. */
public final class Ranges {
    /** The reason for every replacement in this package. */
    public static final String FASTER = "The runtime has a faster one.";

    public static final long FIRST_ELEMENT = Layout.ARRAY_ELEMENTS;

    private Ranges() {}

    /** The JDK's callers have checked, but another thread may have changed a StringBuilder since. */
    public static void check(int start, int count, int length) {
        if ((start | count) < 0 || count > length - start) {
            throw new ArrayIndexOutOfBoundsException(start < 0 ? start : length);
        }
    }

    /** The address keeps the array alive while it is an argument. */
    public static long addressOf(Object array, long byteIndex) {
        return Intrinsics.addressOf(array) + FIRST_ELEMENT + byteIndex;
    }

    public static long checkedAddressOf(byte[] array, int start, int count) {
        check(start, count, array.length);
        return addressOf(array, start);
    }
}
