// Handles that loop.
// CHECK: counted: -10

import static java.lang.invoke.MethodHandles.*;

import java.lang.invoke.MethodHandle;
import java.util.List;

public class LoopCombinators {
    public static void main(String[] args) {
        MethodHandle subtract = Targets.SUBTRACT, decrement = Targets.DECREMENT;
        MethodHandle isPositive = Targets.IS_POSITIVE, note = Targets.NOTE;
        Probe.showBriefly("while", () -> whileLoop(constant(int.class, 3), isPositive, filterReturnValue(note, decrement)).invoke());
        Probe.showBriefly("do while", () -> doWhileLoop(zero(int.class), decrement, isPositive).invoke());
        Probe.showBriefly("counted", () -> countedLoop(constant(int.class, 5), null, subtract).invoke());
        Probe.showBriefly("iterated", () -> iteratedLoop(null, null, subtract).invoke(List.of(1, 2, 3)));
    }
}
