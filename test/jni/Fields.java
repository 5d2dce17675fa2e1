// C reads and writes fields of each type.
// ALSO: JAOT_GC_STRESS=500
// CHECK: fields: [true, -3, d, 2.0, 4.5, -9, set, 11]

public class Fields {
    boolean z;
    byte b;
    char c = 'c';
    float f = 1;
    double d = 2.25;
    volatile long j = 9;
    String text;
    static int count = 10;

    native void fields();

    public static void main(String[] args) {
        System.loadLibrary("fields");
        Fields main = new Fields();
        main.fields();
        Probe.show("fields", () -> new Object[] {main.z, main.b, main.c, main.f, main.d, main.j, main.text, count});
    }
}
