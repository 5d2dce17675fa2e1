package java.lang;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.intrinsics.Text;

/** The loops under strings and builders that have one byte for each char. */
@Patch(StringLatin1.class)
final class StringLatin1Patch {
    @Original("equals") private static native boolean equalsInJava(byte[] a, byte[] b);

    @Replace(FASTER)
    static boolean equals(byte[] a, byte[] b) {
        return isBuildTime() ? equalsInJava(a, b) : Text.areEqual(a, b);
    }

    @Original("compareTo") private static native int compareInJava(byte[] a, byte[] b);

    @Replace(FASTER)
    static int compareTo(byte[] a, byte[] b) {
        return isBuildTime() ? compareInJava(a, b) : Text.compare(a, b);
    }

    @Original("indexOfChar") private static native int findInJava(byte[] text, int unit, int from, int end);

    @Replace(FASTER)
    static int indexOfChar(byte[] text, int unit, int from, int end) {
        if (isBuildTime()) {
            return findInJava(text, unit, from, end);
        }
        return Text.checkSearch(from, end, text.length, 1, 1) ? Text.findLatin1(text, from, end, unit) : -1;
    }

    @Original("indexOf")
    private static native int searchInJava(byte[] text, int end, byte[] pattern, int count, int from);

    @Replace(FASTER)
    static int indexOf(byte[] text, int end, byte[] pattern, int count, int from) {
        if (isBuildTime()) {
            return searchInJava(text, end, pattern, count, from);
        }
        boolean canMatch = Text.checkSearch(from, end, text.length, count, pattern.length);
        return canMatch ? Text.searchLatin1(text, from, end, pattern, count) : -1;
    }

    @Original("inflate")
    private static native void widenInJava(byte[] source, int from, char[] target, int to, int count);

    @Replace(FASTER)
    static void inflate(byte[] source, int from, char[] target, int to, int count) {
        if (isBuildTime()) {
            widenInJava(source, from, target, to, count);
        } else {
            Text.widen(source, from, target, target.length, to, count);
        }
    }

    @Original("inflate")
    private static native void widenInJava(byte[] source, int from, byte[] target, int to, int count);

    @Replace(FASTER)
    static void inflate(byte[] source, int from, byte[] target, int to, int count) {
        if (isBuildTime()) {
            widenInJava(source, from, target, to, count);
        } else {
            Text.widen(source, from, target, target.length >> 1, to, count);
        }
    }
}
