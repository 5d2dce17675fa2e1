// A small array is zero whatever its memory held.
// ALSO: JAOT_GC_STRESS=5
// CHECK: zeroed: true

public class SmallArraysZeroed {
    static volatile Object sink;

    public static void main(String[] args) {
        boolean zeroed = true;
        for (int i = 0; i < 2000; i++) {
            byte[] bytes = new byte[i % 300];
            for (int j = 0; j < bytes.length; j++) zeroed &= bytes[j]++ == 0;
            sink = bytes;
        }
        System.out.println("zeroed: " + zeroed);
    }
}
