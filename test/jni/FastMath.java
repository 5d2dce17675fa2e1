// A library that flushes subnormal numbers to zero as it loads doesn't change Java's arithmetic.
// CHECK: true 8000000000000

public class FastMath {
    static volatile double least = Double.MIN_VALUE, leastNormal = Double.MIN_NORMAL;

    public static void main(String[] args) {
        System.loadLibrary("flush");
        System.out.println((least > 0) + " " + Long.toHexString(Double.doubleToRawLongBits(leastNormal / 2)));
    }
}
