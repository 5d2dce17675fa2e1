// Values in callee-saved registers survive a throw through frames that use those registers too.
// ALSO: JAOT_GC_STRESS=7
// CHECK: registers: 1053 -52 7.5 kept

public class SavedRegisters {
    static int leaf(int n) { return 100 / n; }

    static long churn(long a, long b, long c, int depth) {
        if (depth == 0) return leaf(0);
        long x = a * 3, y = b * 5, z = c * 7;
        return churn(y, z, x, depth - 1) + x * y + z + a + b + c;
    }

    static String registers(int seed) {
        long a = seed + 1, b = seed - 2;
        double c = seed + 0.5;
        String d = new String("kept");
        for (int i = 0; i < 10; i++) {
            try {
                a += 100;
                a += churn(a, b, i, i);
            } catch (ArithmeticException e) {
                a += i;
                b -= 5;
                c += 0.7;
            }
        }
        return a + 7 + " " + b + " " + Math.round(c * 2) / 2.0 + " " + d;
    }

    public static void main(String[] args) {
        System.out.println("registers: " + registers(args.length));
    }
}
