// Arithmetic at its edges gives the same whether the compiler folds it or the program computes it.
// CHECK:      folded: -2147483648 0 2 0 2147483647 -9223372036854775808 -0.0 false
// CHECK-NEXT: computed: -2147483648 0 2 0 2147483647 -9223372036854775808 -0.0 false

public class ArithmeticEdges {
    static volatile int zero;

    static String edges(int min, int minusOne, int shift, double nan, double huge, float zero) {
        return min / minusOne + " " + min % minusOne + " " + (1 << shift) + " " + (int) nan + " " + (int) huge + " "
                + (long) -huge + " " + -zero + " " + (nan >= nan);
    }

    public static void main(String[] args) {
        int min = Integer.MIN_VALUE, minusOne = -1, shift = 33;
        double nan = Double.NaN, huge = 1e300;
        float none = 0;
        System.out.println("folded: " + min / minusOne + " " + min % minusOne + " " + (1 << shift) + " " + (int) nan
                + " " + (int) huge + " " + (long) -huge + " " + -none + " " + (nan >= nan));
        System.out.println("computed: " + edges(min + zero, minusOne + zero, shift + zero, nan, huge + zero, zero));
    }
}
