// A lambda whose implementation is MethodHandle.invokeExact has a hidden class like any other.
// CHECK: true false
// CHECK: call: 5

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.ToLongFunction;

public class LambdaOfInvoker {
    @SuppressWarnings("unchecked")
    public static void main(String[] arguments) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodHandle length = lookup.findVirtual(String.class, "length", methodType(int.class));
        var measure = (ToLongFunction<Object>) LambdaMetafactory.altMetafactory(lookup, "applyAsLong",
                methodType(ToLongFunction.class, MethodHandle.class), methodType(long.class, Object.class),
                MethodHandles.exactInvoker(length.type()), methodType(long.class, String.class),
                LambdaMetafactory.FLAG_SERIALIZABLE).getTarget().invokeExact(length);
        System.out.println(measure.getClass().isHidden() + " " + Proxy.isProxyClass(measure.getClass()));
        Probe.show("call", () -> measure.applyAsLong("hello"));
        Probe.showBriefly("wrong class", () -> measure.applyAsLong(1));
        Method replace = measure.getClass().getDeclaredMethod("writeReplace");
        replace.setAccessible(true);
        System.out.println(replace.invoke(measure));
    }
}
