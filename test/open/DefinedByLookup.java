// Lookup.defineClass adds a class to the application's own loader, where its name then finds it.
import java.lang.invoke.MethodHandles;

public class DefinedByLookup {
    public static void main(String[] arguments) throws Throwable {
        String name = new StringBuilder("enituorbuS").reverse().toString();
        Probe.showBriefly("before", () -> Class.forName(name));
        byte[] bytes = Reloader.resource("unusual/" + name + ".bin");
        Class<?> type = MethodHandles.lookup().defineClass(bytes);
        System.out.println((Class.forName(name) == type) + " " + type.getClassLoader().getName() + " " + Unusuals.run(type));
        Probe.showBriefly("twice", () -> MethodHandles.lookup().defineClass(bytes));
    }
}
