// C calls Java with arguments in each of the three forms, and gets results of each type.
// ALSO: JAOT_GC_STRESS=500
// CHECK: results: 1.5 2.5 x 1 7

public class Calls {
    native Object[] calls();
    static native String results();

    private String all(boolean z, byte b, char c, short s, int i, long j, float f, double d, Object o) {
        return z + " " + b + " " + c + " " + s + " " + i + " " + j + " " + f + " " + d + " " + o;
    }

    static float aFloat() { return 1.5f; }
    static double aDouble() { return 2.5; }
    static char aChar() { return 'x'; }
    static boolean aBoolean() { return true; }

    public static void main(String[] args) {
        System.loadLibrary("calls");
        Probe.show("calls", () -> new Calls().calls());
        Probe.show("results", Calls::results);
    }
}
