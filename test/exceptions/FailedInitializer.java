// An initialiser that throws does so once. Later uses of its class find it broken.
// ALSO: JAOT_GC_STRESS=7
// CHECK: first: java.lang.ExceptionInInitializerError
// CHECK: again: java.lang.NoClassDefFoundError: Could not initialize class FailedInitializer$Broken

public class FailedInitializer {
    static int leaf(int n) { return 100 / n; }

    static class Broken { static int value = leaf(0); }
    static class Unparsed { static int value = Integer.parseInt("x"); }

    public static void main(String[] args) {
        for (String attempt : new String[] {"first", "again"}) {
            try {
                Broken.value++;
            } catch (LinkageError e) {
                System.out.println(attempt + ": " + e);
            }
        }
        Probe.attempt("in the JDK", () -> Unparsed.value++);
        Probe.attempt("in the JDK, again", () -> Unparsed.value++);
    }
}
