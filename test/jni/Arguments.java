// A native method gets arguments of every type, in registers and on the stack, and its narrow results are cut to size.
// ALSO: JAOT_GC_STRESS=500
// CHECK: arguments: 1 -2 65535 -4 5 1099511627776 0.5 text 1 2 3 4 5 6 7 8.5

public class Arguments {
    static native String arguments(boolean z, byte b, char c, short s, int i, long j, float f, String text,
            double d1, double d2, double d3, double d4, double d5, double d6, double d7, float last);
    static native boolean two();
    static native byte narrow(int value);

    public static void main(String[] args) {
        System.loadLibrary("arguments");
        Probe.show("arguments", () -> arguments(true, (byte)-2, '\uffff', (short)-4, 5, 1L << 40, 0.5f, "text",
                1, 2, 3, 4, 5, 6, 7, 8.5f));
        Probe.show("results", () -> (two() == true) + " " + narrow(200));
    }
}
