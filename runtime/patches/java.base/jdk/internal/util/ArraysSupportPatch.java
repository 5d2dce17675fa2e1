package jdk.internal.util;

import static jaot.intrinsics.Ranges.FASTER;

import jaot.abi.Intrinsics;
import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** Arrays.equals, mismatch, compare and hashCode, and their kin in strings and buffers. */
@Patch(ArraysSupport.class)
public final class ArraysSupportPatch {
    @Original("vectorizedMismatch")
    private static native int mismatchInJava(
            Object a, long aOffset, Object b, long bOffset, int length, int scale);

    /** A result of -1 says that no element is left for the caller to compare. */
    @Replace(FASTER)
    static int vectorizedMismatch(Object a, long aOffset, Object b, long bOffset, int length, int scale) {
        if (Intrinsics.isBuildTime()) {
            return mismatchInJava(a, aOffset, b, bOffset, length, scale);
        }
        long left = Loan.ofBase(a, aOffset);
        long right = Loan.ofBase(b, bOffset);
        return (int)(findMismatch(left, right, (long)length << scale) >> scale);
    }

    @Original("vectorizedHashCode")
    private static native int hashInJava(Object array, int start, int count, int hash, int type);

    @Replace(FASTER)
    static int vectorizedHashCode(Object array, int start, int count, int hash, int type) {
        if (Intrinsics.isBuildTime()) {
            return hashInJava(array, start, count, hash, type);
        }
        return count <= 0 ? hash : hashElements(Loan.of(array), start, count, hash, type);
    }

    @CFunction("jaot_mismatch") public static native long findMismatch(long a, long b, long size);

    @CFunction("jaot_hash_elements")
    private static native int hashElements(long elements, int start, int count, int hash, int type);
}
