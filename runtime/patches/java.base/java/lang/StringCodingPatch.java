package java.lang;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.intrinsics.Ranges;
import jaot.intrinsics.Text;

/** The loops under the common charsets. */
@Patch(StringCoding.class)
final class StringCodingPatch {
    @Original("countPositives") private static native int countInJava(byte[] bytes, int start, int count);

    @Replace(FASTER)
    static int countPositives(byte[] bytes, int start, int count) {
        if (isBuildTime()) {
            return countInJava(bytes, start, count);
        }
        if (count <= 0) {
            return count;
        }
        Ranges.check(start, count, bytes.length);
        return Text.countAscii(bytes, start, count);
    }

    @Original("implEncodeISOArray")
    private static native int toLatin1InJava(byte[] source, int from, byte[] target, int to, int count);

    @Replace(FASTER)
    static int implEncodeISOArray(byte[] source, int from, byte[] target, int to, int count) {
        return isBuildTime()
                ? toLatin1InJava(source, from, target, to, count)
                : Text.narrow(source, source.length >> 1, from, target, to, count, Text.NOT_LATIN1);
    }

    @Original("implEncodeAsciiArray")
    private static native int toAsciiInJava(char[] source, int from, byte[] target, int to, int count);

    @Replace(FASTER)
    static int implEncodeAsciiArray(char[] source, int from, byte[] target, int to, int count) {
        return isBuildTime() ? toAsciiInJava(source, from, target, to, count)
                             : Text.narrow(source, source.length, from, target, to, count, Text.NOT_ASCII);
    }
}
