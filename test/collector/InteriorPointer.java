// An array stays alive although an optimised loop holds only an address that is far outside it.
// ALSO: JAOT_GC_STRESS=5
// CHECK: shifted: 124750

public class InteriorPointer {
    static volatile Object sink;

    /** The loop needs only the address of a[-k], which is far outside the array. */
    static long shifted(int k) {
        int[] a = new int[500];
        for (int i = 0; i < a.length; i++) a[i] = i;
        long total = 0;
        for (int i = k; i < k + 500; i++) {
            sink = new int[500];
            total += a[i - k];
        }
        return total;
    }

    public static void main(String[] args) {
        System.out.println("shifted: " + shifted(1_000_000 + args.length));
    }
}
