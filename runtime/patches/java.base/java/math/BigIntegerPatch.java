package java.math;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.annotation.CFunction;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** Multiplies in 64-bit limbs where the JDK has 32-bit words. The JDK has checked each length. */
@Patch(BigInteger.class)
final class BigIntegerPatch {
    /** With a shorter factor, converting to 64-bit limbs and back costs more than it saves. */
    private static final int FEWEST_WORDS = 4;

    @Original("implMultiplyToLen")
    private static native int[] multiplyInJava(int[] a, int aWords, int[] b, int bWords, int[] product);

    @Replace(FASTER)
    static int[] implMultiplyToLen(int[] a, int aWords, int[] b, int bWords, int[] product) {
        boolean isDone = !isBuildTime() && Math.min(aWords, bWords) >= FEWEST_WORDS
                         && tryMultiply(a, aWords, b, bWords, product);
        return isDone ? product : multiplyInJava(a, aWords, b, bWords, product);
    }

    @Original("implSquareToLen")
    private static native int[] squareInJava(int[] a, int words, int[] product, int productWords);

    @Replace(FASTER)
    static int[] implSquareToLen(int[] a, int words, int[] product, int productWords) {
        boolean isDone = !isBuildTime() && words > 0 && tryMultiply(a, words, a, words, product);
        return isDone ? product : squareInJava(a, words, product, productWords);
    }

    @Original("implMontgomeryMultiply")
    private static native int[] multiplyModuloInJava(
            int[] a, int[] b, int[] modulus, int words, long inverse, int[] product);

    @Replace(FASTER)
    static int[] implMontgomeryMultiply(
            int[] a, int[] b, int[] modulus, int words, long inverse, int[] product) {
        boolean isDone = !isBuildTime() && tryMultiplyModulo(a, b, modulus, words, inverse, product);
        return isDone ? product : multiplyModuloInJava(a, b, modulus, words, inverse, product);
    }

    @Replace(FASTER)
    static int[] implMontgomerySquare(int[] a, int[] modulus, int words, long inverse, int[] product) {
        return implMontgomeryMultiply(a, a, modulus, words, inverse, product);
    }

    @CFunction("jaot_multiply_words")
    private static native boolean tryMultiply(int[] a, int aWords, int[] b, int bWords, int[] product);

    @CFunction("jaot_montgomery_multiply")
    private static native boolean tryMultiplyModulo(
            int[] a, int[] b, int[] modulus, int words, long inverse, int[] product);
}
