package java.util;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** The runtime does the whole steps that fit in both arrays, and the JDK's code does the rest. */
final class Base64Patch {
    private static final int BYTES_IN_STEP = 24;
    private static final int LETTERS_IN_STEP = 32;

    private Base64Patch() {}

    @Patch(Base64.Encoder.class)
    static final class EncoderPatch {
        @Original("encodeBlock")
        private native void encodeInJava(
                byte[] source, int from, int end, byte[] target, int to, boolean isUrl);

        @Replace(FASTER)
        void encodeBlock(byte[] source, int from, int end, byte[] target, int to, boolean isUrl) {
            int steps = Math.min((end - from) / BYTES_IN_STEP, (target.length - to) / LETTERS_IN_STEP);
            int done = steps <= 0 || isBuildTime()
                               ? 0
                               : encodeSteps(Loan.of(source, from), Loan.of(target, to), steps, isUrl);
            encodeInJava(
                    source, from + done * BYTES_IN_STEP, end, target, to + done * LETTERS_IN_STEP, isUrl);
        }

        @CFunction("jaot_base64_encode")
        private static native int encodeSteps(long source, long target, int steps, boolean isUrl);
    }

    @Patch(Base64.Decoder.class)
    static final class DecoderPatch {
        @Original("decodeBlock")
        private native int decodeInJava(
                byte[] source, int from, int end, byte[] target, int to, boolean isUrl, boolean isMime);

        @Replace(FASTER)
        int decodeBlock(
                byte[] source, int from, int end, byte[] target, int to, boolean isUrl, boolean isMime) {
            int steps = Math.min((end - from) / LETTERS_IN_STEP, (target.length - to) / BYTES_IN_STEP);
            int done = steps <= 0 || isBuildTime()
                               ? 0
                               : decodeSteps(Loan.of(source, from), Loan.of(target, to), steps, isUrl);
            int written = done * BYTES_IN_STEP;
            return written
                    + decodeInJava(
                            source, from + done * LETTERS_IN_STEP, end, target, to + written, isUrl, isMime);
        }

        @CFunction("jaot_base64_decode")
        private static native int decodeSteps(long source, long target, int steps, boolean isUrl);
    }
}
