// The handle of a static field initialises the class when it is used, not when it is made.
// CHECK:      getter made
// CHECK-NEXT: Late initialised

import static java.lang.invoke.MethodHandles.lookup;

import java.lang.invoke.MethodHandle;

public class StaticFieldHandles {
    static class Late {
        static long value = 7;
        static { System.out.println("Late initialised"); }
    }

    public static void main(String[] args) throws Throwable {
        MethodHandle getter = lookup().findStaticGetter(Late.class, "value", long.class);
        System.out.println("getter made");
        lookup().findStaticSetter(Late.class, "value", long.class).invoke((long) getter.invokeExact() + 1);
        System.out.println("static field: " + Late.value);
    }
}
