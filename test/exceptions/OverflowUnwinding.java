// A stack overflow runs each finally block, and leaves each monitor.
// ALSO: JAOT_GC_STRESS=7
// CHECK: overflow: true false

public class OverflowUnwinding {
    static int entered, left;

    static synchronized void forever() {
        entered++;
        try {
            forever();
        } finally {
            left++;
        }
    }

    public static void main(String[] args) {
        try {
            forever();
        } catch (StackOverflowError e) {
            System.out.println("overflow: " + (entered == left) + " " + Thread.holdsLock(OverflowUnwinding.class));
        }
    }
}
