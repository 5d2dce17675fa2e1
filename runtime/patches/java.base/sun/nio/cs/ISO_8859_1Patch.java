package sun.nio.cs;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.intrinsics.Text;

final class ISO_8859_1Patch {
    private ISO_8859_1Patch() {}

    /** The loop that encodes chars as ISO-8859-1. */
    @Patch(name = "sun.nio.cs.ISO_8859_1$Encoder")
    static final class EncoderPatch {
        @Original("implEncodeISOArray")
        private static native int encodeInJava(char[] source, int from, byte[] target, int to, int count);

        @Replace(FASTER)
        static int implEncodeISOArray(char[] source, int from, byte[] target, int to, int count) {
            return isBuildTime()
                    ? encodeInJava(source, from, target, to, count)
                    : Text.narrow(source, source.length, from, target, to, count, Text.NOT_LATIN1);
        }
    }
}
