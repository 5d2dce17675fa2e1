// A stack trace has every frame with its line, those that were inlined too.
// ALSO: JAOT_GC_STRESS=7
// CHECK: trace: [InlinedTrace.leaf(InlinedTrace.java:{{[0-9]+}}), InlinedTrace.middle(

import java.util.Arrays;

public class InlinedTrace {
    static int leaf(int n) { return 100 / n; }
    static int middle(int n) { return leaf(n) + 1; }

    public static void main(String[] args) {
        int zero = args.length;
        try {
            middle(zero);
        } catch (ArithmeticException e) {
            System.out.println("trace: " + Arrays.toString(e.getStackTrace()));
        }
    }
}
