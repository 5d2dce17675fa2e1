// C makes arrays, and changes them through copies, in place and by regions.
// ALSO: JAOT_GC_STRESS=500
// CHECK: arrays: {{\[}}[1, 20, 30, 4], [a, a], 16]

public class ArrayAccess {
    static int count;

    static native Object arrays(int[] values);

    public static void main(String[] args) {
        System.loadLibrary("arrays");
        int[] values = {1, 2, 3, 4};
        String[] made = (String[])arrays(values);
        Probe.show("arrays", () -> new Object[] {values, made, count});
    }
}
