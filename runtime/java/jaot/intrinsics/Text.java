package jaot.intrinsics;

import jaot.abi.Layout;
import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jdk.internal.misc.Unsafe;

/**
 * Checked calls of the runtime's functions on text. UTF-16 is in a char[] or a byte[], so it comes as an
 * array and its length in chars. None of this runs at build time.
 */
public final class Text {
    public static final int NOT_ASCII = 0xff80;
    public static final int NOT_LATIN1 = 0xff00;

    private Text() {}

    /**
     * Most strings are short, so up to 16 bytes are compared as two words, with no call. The last word of an
     * array of fewer than 8 bytes starts in its header, and those bytes are shifted out.
     */
    public static boolean areEqual(byte[] a, byte[] b) {
        int length = a.length;
        if (length != b.length) {
            return false;
        }
        if (length > 2 * Long.BYTES) {
            return compareBytes(a, b, length) == 0;
        }
        Unsafe memory = Unsafe.getUnsafe();
        long last = Layout.ARRAY_ELEMENTS + length - Long.BYTES;
        long differences = memory.getLong(a, last) ^ memory.getLong(b, last);
        if (length <= Long.BYTES) {
            return length == 0 || differences >>> (Long.BYTES - length) * Byte.SIZE == 0;
        }
        return differences == 0
                && memory.getLong(a, Layout.ARRAY_ELEMENTS) == memory.getLong(b, Layout.ARRAY_ELEMENTS);
    }

    /** As String.compareTo. Most strings differ early, so this takes a word at a time, with no call. */
    public static int compare(byte[] a, byte[] b) {
        Unsafe memory = Unsafe.getUnsafe();
        int common = Math.min(a.length, b.length);
        // An array is padded to whole words.
        for (long at = 0; at < common; at += Long.BYTES) {
            long left = memory.getLong(a, Layout.ARRAY_ELEMENTS + at);
            long right = memory.getLong(b, Layout.ARRAY_ELEMENTS + at);
            if (left != right) {
                int shift = Long.numberOfTrailingZeros(left ^ right) & -Byte.SIZE;
                if (at + (shift >> 3) >= common) {
                    break;
                }
                return ((int)(left >>> shift) & 0xFF) - ((int)(right >>> shift) & 0xFF);
            }
        }
        return a.length - b.length;
    }

    public static void widen(byte[] source, int from, Object target, int targetLength, int to, int count) {
        if (count > 0) {
            Ranges.check(from, count, source.length);
            Ranges.check(to, count, targetLength);
            widenUnits(source, from, Loan.of(target), to, count);
        }
    }

    /** Stops before the first char with one of the forbidden bits, and returns how many it copied. */
    public static int narrow(
            Object source, int sourceLength, int from, byte[] target, int to, int count, int forbidden) {
        if (count <= 0) {
            return 0;
        }
        Ranges.check(from, count, sourceLength);
        Ranges.check(to, count, target.length);
        return narrowUnits(Loan.of(source), from, target, to, count, forbidden);
    }

    public static void copy(
            Object source, int sourceLength, int from, Object target, int targetLength, int to, int count) {
        if (count > 0) {
            Ranges.check(from, count, sourceLength);
            Ranges.check(to, count, targetLength);
            copyBytes(Loan.of(target, 2L * to), Loan.of(source, 2L * from), 2L * count);
        }
    }

    /** Whether a pattern of `count` units can be in the range at all. */
    public static boolean checkSearch(int from, int end, int length, int count, int patternLength) {
        if (count > end - from) {
            return false;
        }
        Ranges.check(from, end - from, length);
        Ranges.check(count - 1, 1, patternLength);
        return true;
    }

    @CFunction("memcmp") private static native int compareBytes(byte[] a, byte[] b, long size);

    @CFunction("memcpy") private static native long copyBytes(long target, long source, long size);

    @CFunction("jaot_widen")
    private static native void widenUnits(byte[] source, int from, long target, int to, int count);

    @CFunction("jaot_narrow")
    private static native int narrowUnits(
            long source, int from, byte[] target, int to, int count, int forbidden);

    @CFunction("jaot_count_ascii") public static native int countAscii(byte[] bytes, int start, int count);

    @CFunction("jaot_find_latin1")
    public static native int findLatin1(byte[] text, int from, int end, int unit);

    @CFunction("jaot_find_utf16")
    public static native int findUtf16(byte[] text, int from, int end, int unit);

    @CFunction("jaot_search_latin1")
    public static native int searchLatin1(byte[] text, int from, int end, byte[] pattern, int count);

    @CFunction("jaot_search_utf16")
    public static native int searchUtf16(byte[] text, int from, int end, byte[] pattern, int count);

    @CFunction("jaot_search_utf16_for_latin1")
    public static native int searchUtf16ForLatin1(byte[] text, int from, int end, byte[] pattern, int count);
}
