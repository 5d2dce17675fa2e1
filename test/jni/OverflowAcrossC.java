// A recursion that goes through C ends in a StackOverflowError.
// ALSO: JAOT_GC_STRESS=500
// CHECK: overflow: java.lang.StackOverflowError

public class OverflowAcrossC {
    static void recurse() { ThroughC.run(OverflowAcrossC::recurse); }

    public static void main(String[] args) {
        Probe.attempt("overflow", OverflowAcrossC::recurse);
    }
}
