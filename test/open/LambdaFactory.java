// LambdaMetafactory works when a program calls it directly.
// CHECK: lambda: 14

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.util.function.Function;

public class LambdaFactory {
    static String fail(String message) throws java.io.IOException { throw new java.io.IOException(message); }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Exception {
        MethodHandle subtract = MethodHandles.lookup().findStatic(Math.class, "subtractExact", methodType(int.class, int.class, int.class));
        MethodHandle fail = MethodHandles.lookup().findStatic(LambdaFactory.class, "fail", methodType(String.class, String.class));
        MethodType erased = MethodType.genericMethodType(1);
        Probe.showBriefly("lambda", () -> ((Function<Integer, Integer>) LambdaMetafactory.metafactory(MethodHandles.lookup(), "apply",
                methodType(Function.class, int.class), erased, subtract, methodType(Integer.class, Integer.class))
                .getTarget().invoke(10)).andThen(x -> x * 2).apply(3));
        Probe.showBriefly("lambda throws", () -> ((Function<String, String>) LambdaMetafactory.metafactory(MethodHandles.lookup(), "apply",
                methodType(Function.class), erased, fail, fail.type()).getTarget().invoke()).apply(""));
        Probe.showBriefly("lambda refused", () -> LambdaMetafactory.metafactory(MethodHandles.lookup(), "apply", methodType(Function.class),
                erased, subtract, erased));
    }
}
