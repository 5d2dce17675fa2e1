// BigInteger's products, squares and modular powers, around the sizes where its algorithms change.
// The variant runs as on a processor with nothing beyond SSE2.
// ALSO: GLIBC_TUNABLES=glibc.cpu.hwcaps=-SSE4_2

import java.math.BigInteger;

public class BigProducts extends Sweep {
    /** Every other one is all ones, for the longest carries. */
    static BigInteger number(int words, int variant) {
        return variant % 2 == 0 ? new BigInteger(words * 32, RANDOM).setBit(words * 32 - 9)
                                : BigInteger.ONE.shiftLeft(words * 32).subtract(BigInteger.ONE);
    }

    public static void main(String[] args) {
        for (int words : new int[] {1, 2, 3, 4, 5, 7, 8, 19, 20, 21, 32, 33, 64, 79, 127, 511, 512, 513, 1500}) {
            for (int other = 1; other < 24; other++) {
                BigInteger a = number(words, other), b = number(other, other / 2);
                note(a.multiply(b).toByteArray());
                note(b.multiply(a).toByteArray());
                note(a.pow(2).toByteArray());
            }
            for (int variant = 0; variant < 4; variant++) {
                BigInteger modulus = number(words, variant).setBit(0);
                BigInteger base = variant < 2 ? number(words, 0) : modulus.subtract(BigInteger.TWO);
                note(base.modPow(BigInteger.valueOf(0x5a7), modulus).toByteArray());
            }
        }
        report("big integers");
    }
}
