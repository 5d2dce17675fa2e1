// An exact var handle refuses a call of any other type.
// CHECK: exact, wider result: java.lang.invoke.WrongMethodTypeException

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

public class ExactBehavior {
    int count = 100;

    public static void main(String[] args) throws Exception {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        VarHandle count = lookup.findVarHandle(ExactBehavior.class, "count", int.class);
        ExactBehavior main = new ExactBehavior();
        VarHandle exact = count.withInvokeExactBehavior();
        System.out.println("exact: " + (int) exact.get(main));
        Probe.attempt("exact, wider result", () -> { long unused = (long) exact.get(main); });
        Probe.attempt("exact, wider receiver", () -> { int unused = (int) exact.get((Object) main); });
    }
}
