// The var handle of a static field initialises the class when it is used, not when it is made.
// CHECK:      static handle made
// CHECK-NEXT: Late initialised

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

public class StaticFields {
    static class Late {
        static double value = 1.5;
        static { System.out.println("Late initialised"); }
    }

    public static void main(String[] args) throws Exception {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        VarHandle late = lookup.findStaticVarHandle(Late.class, "value", double.class);
        System.out.println("static handle made");
        System.out.println("static: " + (double) late.getAndAdd(1) + " " + (double) late.get());
        Probe.attempt("static, too many", () -> late.set(new StaticFields(), 1.0));
    }
}
