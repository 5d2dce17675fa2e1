// A var handle throws on null, and for a mode that its field does not support.
// CHECK: final field: java.lang.UnsupportedOperationException

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

public class RefusedAccess {
    int count;
    String text;
    final long fixed = 9;

    public static void main(String[] args) throws Exception {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        VarHandle count = lookup.findVarHandle(RefusedAccess.class, "count", int.class);
        VarHandle text = lookup.findVarHandle(RefusedAccess.class, "text", String.class);
        VarHandle fixed = lookup.findVarHandle(RefusedAccess.class, "fixed", long.class);
        RefusedAccess main = new RefusedAccess();
        VarHandle none = null;
        Probe.attempt("null handle", () -> none.set(main, 1));
        Probe.attempt("null receiver", () -> count.set((RefusedAccess) null, 1));
        Probe.attempt("final field", () -> fixed.set(main, 1L));
        Probe.attempt("sum of strings", () -> text.getAndAdd(main, "b"));
    }
}
