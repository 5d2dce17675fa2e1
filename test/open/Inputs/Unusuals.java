import java.lang.reflect.InvocationTargetException;

// Defines the classes of generators/Unusual.java.
public final class Unusuals {
    public static Class<?> define(String name) {
        return new Reloader("unusual").define(name, Reloader.resource("unusual/" + name + ".bin"));
    }

    public static Object run(Class<?> type) throws Throwable {
        try {
            return type.getMethod("run").invoke(null);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }
}
