// The call of a null handle says which variable was null.
// CHECK: exact: java.lang.NullPointerException: Cannot invoke "java.lang.invoke.MethodHandle.invokeExact(int)"

import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;

public class NullHandles {
    static MethodHandle method;
    static VarHandle variable;

    public static void main(String[] args) {
        Probe.show("exact", () -> (String) method.invokeExact(1));
        Probe.show("generic", () -> method.invoke("a", 2L));
        Probe.show("variable", () -> (int) variable.getAndAdd(args, 1));
    }
}
