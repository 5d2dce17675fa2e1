// A direct call of LambdaMetafactory gives a hidden class of the caller's nest, whose lambdas can be serialized.
// CHECK: true false true

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

public class LambdaOnRequest {
    private interface Scale {
        double of(int value);
    }

    private static long times(long factor, long value) {
        return factor * value;
    }

    public static void main(String[] arguments) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodType type = methodType(double.class, int.class);
        MethodHandle times = lookup.findStatic(LambdaOnRequest.class, "times", methodType(long.class, long.class, long.class));
        Scale scale = (Scale) LambdaMetafactory.altMetafactory(lookup, "of", methodType(Scale.class, long.class), type, times,
                type, LambdaMetafactory.FLAG_SERIALIZABLE | LambdaMetafactory.FLAG_MARKERS, 1, Cloneable.class)
                .getTarget().invokeExact(3L);
        Class<?> made = scale.getClass();
        System.out.println(made.isHidden() + " " + Proxy.isProxyClass(made) + " " + made.isNestmateOf(LambdaOnRequest.class));
        System.out.println(scale.of(14) + " " + java.util.List.of(made.getInterfaces()));
        Method replace = made.getDeclaredMethod("writeReplace");
        replace.setAccessible(true);
        System.out.println(replace.invoke(scale));
    }
}
