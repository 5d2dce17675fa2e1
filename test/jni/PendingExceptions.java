// A JNI function that fails leaves an exception pending, which C can take and throw again.
// ALSO: JAOT_GC_STRESS=500
// CHECK: fault 0: java.io.FileNotFoundException: from C
// CHECK: fault 8: java.lang.InstantiationException

public class PendingExceptions {
    boolean z;

    static native void fail(int how) throws java.io.IOException;

    public static void main(String[] args) {
        System.loadLibrary("pending");
        for (int i = 0; i < 9; i++) {
            int how = i;
            // jaot words these two in its own way.
            if (how == 5 || how == 7) Probe.attemptBriefly("fault " + how, () -> fail(how));
            else Probe.attempt("fault " + how, () -> fail(how));
        }
    }
}
