// Handles that spread, collect, make and index arrays.
// CHECK: collector: [a, b]

import static java.lang.invoke.MethodHandles.*;

import java.lang.invoke.MethodHandle;
import java.util.List;

public class ArrayCombinators {
    public static void main(String[] args) {
        MethodHandle subtract = Targets.SUBTRACT;
        Probe.showBriefly("spread", () -> subtract.asSpreader(byte[].class, 2).invoke(new byte[] {8, 1}));
        Probe.showBriefly("spread short", () -> subtract.asSpreader(int[].class, 2).invoke(new int[1]));
        Probe.showBriefly("collector", () -> List.of((String[]) identity(String[].class).asCollector(String[].class, 2)
                .invoke("a", "b")));
        Probe.showBriefly("arrays", () -> {
            Object array = arrayConstructor(char[].class).invoke(2);
            arrayElementSetter(char[].class).invoke(array, 1, 'x');
            return arrayLength(char[].class).invoke(array) + " " + arrayElementGetter(char[].class).invoke(array, 1);
        });
        Probe.showBriefly("array store", () -> arrayElementSetter(Object[].class).invoke(new String[1], 0, 1));
    }
}
