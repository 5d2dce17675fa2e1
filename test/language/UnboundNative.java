// A native method that no library supplies throws when it is called.
// CHECK: native: java.lang.UnsatisfiedLinkError: 'void UnboundNative.unbound()'

public class UnboundNative {
    static native void unbound();

    public static void main(String[] args) {
        Probe.attempt("native", () -> unbound());
    }
}
