// The combinators that move, drop, filter and fold arguments and results.
// CHECK: permute: 8

import static java.lang.invoke.MethodHandles.*;

import java.lang.invoke.MethodHandle;

public class ArgumentCombinators {
    public static void main(String[] args) {
        MethodHandle subtract = Targets.SUBTRACT, decrement = Targets.DECREMENT, note = Targets.NOTE, text = Targets.TEXT;
        Probe.showBriefly("permute", () -> permuteArguments(subtract, Targets.BINARY.appendParameterTypes(int.class), 2, 0)
                .invoke(1, 2, 9));
        Probe.showBriefly("drop", () -> dropArguments(subtract, 1, String.class).invoke(5, "", 1));
        Probe.showBriefly("dropReturn", () -> dropReturn(note).invoke(4));
        Probe.showBriefly("filter", () -> filterArguments(subtract, 0, note, note).invoke(7, 2));
        Probe.showBriefly("collect", () -> collectArguments(subtract, 1, subtract).invoke(10, 5, 1));
        Probe.showBriefly("fold", () -> foldArguments(subtract, 0, decrement).invoke(10));
        Probe.showBriefly("fold void", () -> foldArguments(subtract, 1, dropReturn(note)).invoke(10, 3));
        Probe.showBriefly("filter result", () -> filterReturnValue(subtract, text).invoke(1, 2));
    }
}
