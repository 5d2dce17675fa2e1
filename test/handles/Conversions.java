// A call converts its arguments and result to the handle's type, unless it is exact.
// CHECK: not exact: WrongMethodTypeException
// CHECK: widened: 94.0

import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.util.Arrays;

public class Conversions {
    static String join(String separator, long... values) { return separator + Arrays.toString(values); }

    public static void main(String[] args) {
        MethodHandle subtract = Targets.SUBTRACT;
        Probe.showBriefly("exact", () -> (int) subtract.invokeExact(5, 3));
        Probe.showBriefly("not exact", () -> (long) subtract.invokeExact(5, 3));
        Probe.showBriefly("widened", () -> (double) subtract.invoke('a', (Object) (byte) 3));
        Probe.showBriefly("narrowed", () -> subtract.invoke(5L, 3));
        Probe.showBriefly("wrong box", () -> subtract.invoke((Object) 5L, 3));
        Probe.showBriefly("null box", () -> subtract.invoke((Object) null, 3));
        Probe.showBriefly("void result", () -> (int) empty(methodType(void.class)).invoke());
        Probe.showBriefly("explicit", () -> explicitCastArguments(subtract, methodType(boolean.class, double.class, Object.class))
                .invoke(3.9, null));
        Probe.showBriefly("with arguments", () -> subtract.invokeWithArguments((Object[]) new Integer[] {9, 4}));
        Probe.showBriefly("varargs", () -> lookup().findStatic(Conversions.class, "join",
                methodType(String.class, String.class, long[].class))
                .invoke("-", 1, 2L));
    }
}
