package java.util;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.abi.Loan;
import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** Fills of one-byte elements. */
@Patch(Arrays.class)
final class ArraysPatch {
    @Alias static native void rangeCheck(int length, int from, int end);

    @Original("fill") private static native void fillInJava(byte[] array, int from, int end, byte value);

    @Replace(FASTER)
    static void fill(byte[] array, int from, int end, byte value) {
        if (isBuildTime()) {
            fillInJava(array, from, end, value);
            return;
        }
        rangeCheck(checked(array).length, from, end);
        setBytes(Loan.of(array, from), value, end - from);
    }

    @Replace(FASTER)
    static void fill(byte[] array, byte value) {
        fill(array, 0, checked(array).length, value);
    }

    @Original("fill")
    private static native void fillInJava(boolean[] array, int from, int end, boolean value);

    @Replace(FASTER)
    static void fill(boolean[] array, int from, int end, boolean value) {
        if (isBuildTime()) {
            fillInJava(array, from, end, value);
            return;
        }
        rangeCheck(checked(array).length, from, end);
        setBytes(Loan.of(array, from), value ? 1 : 0, end - from);
    }

    @Replace(FASTER)
    static void fill(boolean[] array, boolean value) {
        fill(array, 0, checked(array).length, value);
    }

    /** Throws with the message that the JDK's bytecode would give, which names its own variable. */
    private static <T> T checked(T array) {
        if (array == null) {
            throw new NullPointerException("Cannot read the array length because \"a\" is null");
        }
        return array;
    }

    @CFunction("memset") private static native long setBytes(long address, int value, long size);
}
