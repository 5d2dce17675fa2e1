// A caller-sensitive method sees each of its callers, however often they take turns and by whichever way.
// CHECK: round 2: [First, Second, First, Second, First, Second, Second]

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.stream.Stream;

public class RepeatedCallers {
    static class First {
        static Object direct() { return MethodHandles.lookup(); }
        static Object reflective(Method method) throws Exception { return method.invoke(null); }
        static Object bound(MethodHandle handle) throws Throwable { return handle.invoke(); }
    }

    static class Second {
        static Object direct() { return MethodHandles.lookup(); }
        static Object reflective(Method method) throws Exception { return method.invoke(null); }
    }

    static MethodHandle handleOf(Object lookup) throws Exception {
        return ((Lookup) lookup).findStatic(MethodHandles.class, "lookup", MethodType.methodType(Lookup.class));
    }

    public static void main(String[] args) throws Throwable {
        Method lookup = MethodHandles.class.getMethod("lookup");
        MethodHandle first = handleOf(First.direct());
        MethodHandle second = handleOf(Second.direct());
        for (int round = 0; round < 3; round++) {
            Stream<Object> found = Stream.of(First.direct(), Second.direct(), First.reflective(lookup),
                    Second.reflective(lookup), First.bound(first), First.bound(second), Second.direct());
            System.out.println("round " + round + ": "
                    + found.map(each -> ((Lookup) each).lookupClass().getSimpleName()).toList());
        }
    }
}
