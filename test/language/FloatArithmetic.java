// Each operation on floats and doubles, for each pair of edge values. A line is the hash of one value's results.

public class FloatArithmetic {
    static long mix(long hash, double value) { return hash * 1_000_003 + Double.doubleToLongBits(value); }

    public static void main(String[] args) {
        double[] reals = {0, -0.0, 0.1, -2.5, 3.5, 1e19, -1e300, Double.MIN_VALUE, Double.NaN, Double.NEGATIVE_INFINITY};
        for (double a : reals) {
            long hash = (int) a + (long) a + (int) (float) a;
            for (double b : reals) {
                float f = (float) a, g = (float) b;
                for (double value : new double[] {a * b - 1, a / b, a % b, f * g + f, f % g, Math.min(a, b), Math.max(f, g),
                        Math.fma(a, b, -1), Math.rint(a), Math.floor(a), Math.ceil(a), Math.sqrt(a), Math.abs(f),
                        a < b ? 1 : 2, a <= b ? 1 : 2, f > g ? 1 : 2, f >= g ? 1 : 2, a != b ? 1 : 2})
                    hash = mix(hash, value);
            }
            System.out.println(a + ": " + hash);
        }
    }
}
