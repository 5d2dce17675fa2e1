// An invoker calls the handle that it is given.
// CHECK: invoker: -1

import static java.lang.invoke.MethodHandles.*;

import java.lang.invoke.MethodHandle;

public class Invokers {
    public static void main(String[] args) {
        MethodHandle subtract = Targets.SUBTRACT;
        Probe.showBriefly("invoker", () -> invoker(Targets.BINARY.changeReturnType(long.class)).invoke(subtract, 1, 2));
        Probe.showBriefly("exact invoker", () -> exactInvoker(Targets.BINARY.changeReturnType(long.class)).invoke(subtract, 1, 2));
        Probe.showBriefly("spread invoker", () -> spreadInvoker(Targets.BINARY.generic(), 1).invoke(subtract, 1, new Object[] {2}));
    }
}
