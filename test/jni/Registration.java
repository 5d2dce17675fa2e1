// RegisterNatives links a method, and again to another function. UnregisterNatives unlinks it.
// ALSO: JAOT_GC_STRESS=500
// CHECK: registered again: 2

public class Registration {
    static native int swapped();
    static native void register(int which);

    public static void main(String[] args) {
        System.loadLibrary("registration");
        Probe.show("registered", () -> { register(1); return swapped(); });
        Probe.show("registered again", () -> { register(2); return swapped(); });
        Probe.show("unregistered", () -> { register(0); return swapped(); });
    }
}
