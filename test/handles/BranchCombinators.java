// guardWithTest and tableSwitch call only the handle that they choose.
// CHECK: guard: -5
// CHECK: switch: 0 8

import static java.lang.invoke.MethodHandles.*;

import java.lang.invoke.MethodHandle;

public class BranchCombinators {
    public static void main(String[] args) {
        MethodHandle isPositive = Targets.IS_POSITIVE, decrement = Targets.DECREMENT, note = Targets.NOTE;
        Probe.showBriefly("guard", () -> guardWithTest(isPositive, decrement, note).invoke(-5));
        Probe.showBriefly("switch", () -> tableSwitch(note, decrement, decrement).invoke(1) + " " + tableSwitch(note, note).invoke(8));
    }
}
