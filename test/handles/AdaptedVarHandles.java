// A var handle can be filtered and bound, and turned into a method handle.
// CHECK: adapted: 0 true 5

import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle.AccessMode;
import java.lang.invoke.VarHandle;

public class AdaptedVarHandles {
    int count;

    public static void main(String[] args) throws Exception {
        VarHandle count = lookup().findVarHandle(AdaptedVarHandles.class, "count", int.class);
        MethodHandle parse = lookup().findStatic(Integer.class, "parseInt", methodType(int.class, String.class));
        AdaptedVarHandles main = new AdaptedVarHandles();
        VarHandle digits = insertCoordinates(filterValue(count, parse, Targets.TEXT), 0, main);
        Probe.showBriefly("adapted", () -> (String) digits.getAndAdd("12") + " " + digits.compareAndSet("12", "5") + " " + main.count);
        Probe.showBriefly("adapted, exact", () -> (Object) digits.withInvokeExactBehavior().get());
        Probe.showBriefly("to handle", () -> count.toMethodHandle(AccessMode.GET_AND_SET).invoke(main, 1));
        Probe.showBriefly("access invoker", () -> varHandleInvoker(AccessMode.GET_ACQUIRE, methodType(long.class, AdaptedVarHandles.class))
                .invoke(count, main));
        VarHandle strings = arrayElementVarHandle(String[].class);
        Probe.showBriefly("modes", () -> strings.isAccessModeSupported(AccessMode.GET_AND_SET) + " "
                + strings.isAccessModeSupported(AccessMode.GET_AND_ADD));
        Probe.showBriefly("no such mode", () -> dropCoordinates(strings, 0, int.class).getAndAdd(0, new String[1], 0, ""));
    }
}
