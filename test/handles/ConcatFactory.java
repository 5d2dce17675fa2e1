// StringConcatFactory works when a program calls it directly.
// CHECK: concatenation: <c7null>

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.StringConcatFactory;

public class ConcatFactory {
    public static void main(String[] args) {
        Probe.show("concatenation", () -> StringConcatFactory.makeConcatWithConstants(MethodHandles.lookup(), "",
                methodType(String.class, char.class, Object.class), "<\1\2\1>", 7).getTarget().invoke('c', null));
    }
}
