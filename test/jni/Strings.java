// Strings pass both ways as UTF-16 and as modified UTF-8.
// ALSO: JAOT_GC_STRESS=500
// CHECK: strings: [5 13, ö, 😀, true]

public class Strings {
    static native Object[] strings(String text);

    public static void main(String[] args) {
        System.loadLibrary("strings");
        String text = "\0ö€😀";
        Object[] got = strings(text);
        Probe.show("strings", () -> new Object[] {got[0], got[1], got[2], text.equals(got[3])});
    }
}
