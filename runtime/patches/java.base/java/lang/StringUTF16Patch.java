package java.lang;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.abi.Layout;
import jaot.abi.Loan;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.intrinsics.Text;
import jdk.internal.misc.Unsafe;
import jdk.internal.util.ArraysSupportPatch;

/** The loops under strings and builders that have two bytes for each char. */
@Patch(StringUTF16.class)
final class StringUTF16Patch {
    @Alias static native byte[] newBytesFor(int count);

    @Original("getChar") private static native char getInJava(byte[] text, int index);

    /** As on the JVM, the caller checks the index. */
    @Replace(FASTER)
    static char getChar(byte[] text, int index) {
        return isBuildTime() ? getInJava(text, index)
                             : Unsafe.getUnsafe().getChar(text, Layout.ARRAY_ELEMENTS + 2L * index);
    }

    @Original("putChar") private static native void putInJava(byte[] text, int index, int unit);

    @Replace(FASTER)
    static void putChar(byte[] text, int index, int unit) {
        if (isBuildTime()) {
            putInJava(text, index, unit);
        } else {
            Unsafe.getUnsafe().putChar(text, Layout.ARRAY_ELEMENTS + 2L * index, (char)unit);
        }
    }

    @Original("toBytes") private static native byte[] copyInJava(char[] source, int from, int count);

    @Replace(FASTER)
    static byte[] toBytes(char[] source, int from, int count) {
        if (isBuildTime()) {
            return copyInJava(source, from, count);
        }
        byte[] target = newBytesFor(count);
        Text.copy(source, source.length, from, target, count, 0, count);
        return target;
    }

    @Original("getChars")
    private static native void copyInJava(byte[] source, int from, int end, char[] target, int to);

    @Replace(FASTER)
    static void getChars(byte[] source, int from, int end, char[] target, int to) {
        if (isBuildTime()) {
            copyInJava(source, from, end, target, to);
        } else {
            Text.copy(source, source.length >> 1, from, target, target.length, to, end - from);
        }
    }

    @Original("compress")
    private static native int narrowInJava(char[] source, int from, byte[] target, int to, int count);

    @Replace(FASTER)
    static int compress(char[] source, int from, byte[] target, int to, int count) {
        return isBuildTime() ? narrowInJava(source, from, target, to, count)
                             : Text.narrow(source, source.length, from, target, to, count, Text.NOT_LATIN1);
    }

    @Original("compress")
    private static native int narrowInJava(byte[] source, int from, byte[] target, int to, int count);

    @Replace(FASTER)
    static int compress(byte[] source, int from, byte[] target, int to, int count) {
        return isBuildTime()
                ? narrowInJava(source, from, target, to, count)
                : Text.narrow(source, source.length >> 1, from, target, to, count, Text.NOT_LATIN1);
    }

    @Original("compareValues")
    private static native int compareInJava(byte[] a, byte[] b, int aLength, int bLength);

    @Replace(FASTER)
    static int compareValues(byte[] a, byte[] b, int aLength, int bLength) {
        if (isBuildTime()) {
            return compareInJava(a, b, aLength, bLength);
        }
        long size = 2L * Math.min(aLength, bLength);
        int index = (int)ArraysSupportPatch.findMismatch(Loan.of(a), Loan.of(b), size) >> 1;
        return index < 0 ? aLength - bLength : getChar(a, index) - getChar(b, index);
    }

    @Original("indexOfChar") private static native int findInJava(byte[] text, int unit, int from, int end);

    @Replace(FASTER)
    static int indexOfChar(byte[] text, int unit, int from, int end) {
        if (isBuildTime()) {
            return findInJava(text, unit, from, end);
        }
        return Text.checkSearch(from, end, text.length >> 1, 1, 1) ? Text.findUtf16(text, from, end, unit)
                                                                   : -1;
    }

    @Original("indexOfUnsafe")
    private static native int searchInJava(byte[] text, int end, byte[] pattern, int count, int from);

    @Replace(FASTER)
    static int indexOfUnsafe(byte[] text, int end, byte[] pattern, int count, int from) {
        if (isBuildTime()) {
            return searchInJava(text, end, pattern, count, from);
        }
        boolean canMatch = Text.checkSearch(from, end, text.length >> 1, count, pattern.length >> 1);
        return canMatch ? Text.searchUtf16(text, from, end, pattern, count) : -1;
    }

    @Original("indexOfLatin1Unsafe")
    private static native int searchLatin1InJava(byte[] text, int end, byte[] pattern, int count, int from);

    @Replace(FASTER)
    static int indexOfLatin1Unsafe(byte[] text, int end, byte[] pattern, int count, int from) {
        if (isBuildTime()) {
            return searchLatin1InJava(text, end, pattern, count, from);
        }
        boolean canMatch = Text.checkSearch(from, end, text.length >> 1, count, pattern.length);
        return canMatch ? Text.searchUtf16ForLatin1(text, from, end, pattern, count) : -1;
    }
}
