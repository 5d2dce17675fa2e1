// A proxy's class has a module, a name, members and a constructor, and its calls and stores are checked.
// ALSO: JAOT_GC_STRESS=200
// CHECK: [equals, getAsInt, hashCode, toString] 7 7
// CHECK: ArrayStoreException

import java.io.Serializable;
import java.lang.reflect.*;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntSupplier;

public class ProxyClass {
    static IntSupplier supplying(Integer value) {
        return (IntSupplier) Proxy.newProxyInstance(
            ProxyClass.class.getClassLoader(), new Class<?>[] {IntSupplier.class}, (proxy, method, values) -> value);
    }

    public static void main(String[] args) throws Exception {
        Class<?> type = supplying(7).getClass();
        System.out.println(type.getModule().getName() + " " + Modifier.toString(type.getModifiers()) + " " + type.getSuperclass()
            + " " + (Class.forName(type.getName()) == type) + " " + (supplying(1) instanceof Serializable));
        Set<String> names = new TreeSet<>();
        for (Method method : type.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers())) {
                names.add(method.getName());
            }
        }
        Object copy = type.getConstructor(InvocationHandler.class).newInstance(Proxy.getInvocationHandler(supplying(7)));
        System.out.println(names + " " + ((IntSupplier) copy).getAsInt() + " " + type.getMethod("getAsInt").invoke(copy));
        try {
            supplying(null).getAsInt();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
        try {
            Object[] runnables = new Runnable[1];
            runnables[0] = copy;
        } catch (ArrayStoreException e) {
            System.out.println("ArrayStoreException");
        }
    }
}
