// An exception that leaves main is printed with its trace.
// ALSO: JAOT_GC_STRESS=7
// STATUS: 1
// STDERR: same
// CHECK: Exception in thread "main" java.lang.ArithmeticException: / by zero

public class Uncaught {
    static int leaf(int n) { return 100 / n; }

    public static void main(String[] args) {
        leaf(args.length);
    }
}
