// Reflection, handles and proxies work on a class that is defined at run time.
import java.lang.annotation.*;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;

public class ReflectionOnDefined {
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Tag {
        String value() default "none";
    }

    public interface Named {
        String name(int number);
    }

    @Tag("on the record")
    public record Pair<T extends Number>(@Tag T left, double right) {
        static int made;

        public Pair {
            made++;
        }
    }

    public static void main(String[] arguments) throws Throwable {
        Reloader loader = new Reloader("own", "ReflectionOnDefined", "ReflectionOnDefined$Pair", "ReflectionOnDefined$Named");
        Class<?> type = loader.loadClass("ReflectionOnDefined$Pair");
        System.out.println(type.toGenericString() + " " + List.of(type.getAnnotations()) + " " + List.of(type.getRecordComponents()));
        Arrays.stream(type.getDeclaredMethods()).map(Method::toGenericString).sorted().forEach(System.out::println);
        Object pair = type.getConstructors()[0].newInstance(1, 2.5f);
        Field made = type.getDeclaredField("made");
        made.setAccessible(true);
        System.out.println(pair + " " + pair.hashCode() + " " + made.get(null) + " " + List.of(type.getDeclaredField("left").getAnnotations()));
        MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
        System.out.println(lookup.findVirtual(type, "right", MethodType.methodType(double.class)).invoke(pair));
        System.out.println(lookup.findStaticVarHandle(type, "made", int.class).getAndAdd(5) + " " + made.get(null));
        Class<?> named = loader.loadClass("ReflectionOnDefined$Named");
        Object proxy = Proxy.newProxyInstance(loader, new Class<?>[] {named}, (self, method, values) -> method.getName() + values[0]);
        System.out.println(named.getMethod("name", int.class).invoke(proxy, 3) + " " + (proxy instanceof Named));
    }
}
