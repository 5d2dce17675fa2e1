// Overloaded native methods link by their long, escaped names.
// ALSO: JAOT_GC_STRESS=500
// CHECK: overloads: 3 4

public class Overloads {
    static native int over_loaded(int[] values);
    static native int over_loaded(String é);

    public static void main(String[] args) {
        System.loadLibrary("overloads");
        Probe.show("overloads", () -> over_loaded(new int[3]) + " " + over_loaded("four"));
    }
}
