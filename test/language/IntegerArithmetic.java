// Each operation on ints and longs, for each pair of edge values. A line is the hash of one value's results.

public class IntegerArithmetic {
    static long mix(long hash, long value) { return hash * 1_000_003 + value; }
    static long mix(long hash, double value) { return mix(hash, Double.doubleToLongBits(value)); }

    public static void main(String[] args) {
        long[] integers = {0, 1, -1, 7, -128, 65535, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE};
        for (long a : integers) {
            long hash = (byte) a + (char) a + (short) a + Long.bitCount(a) + Long.numberOfLeadingZeros(a)
                    + Integer.numberOfTrailingZeros((int) a) + Long.reverseBytes(a) + Math.abs(a) + Math.abs((int) a);
            hash = mix(mix(hash, (double) a), (float) a);
            for (long b : integers) {
                int i = (int) a, j = (int) b;
                for (long value : new long[] {a * b, a << b, a >> b, a >>> b, i << j, i >> j, i >>> j, i - j,
                        b == 0 ? 0 : a / b + a % b, j == 0 ? 0 : i / j + i % j, a < b ? 1 : 2, Math.min(i, j),
                        Math.multiplyHigh(a, b), Math.unsignedMultiplyHigh(a, b)})
                    hash = mix(hash, value);
            }
            System.out.println(a + ": " + hash);
        }
    }
}
