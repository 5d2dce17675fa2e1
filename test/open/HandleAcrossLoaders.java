// A method handle's type is looked up through the loader of the method's class, which may mean another class by a name.
// CHECK: shared: ()LHandleAcrossLoaders$Shared;
// CHECK: own: java.lang.IllegalAccessException

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandles;

public class HandleAcrossLoaders {
    public static class Shared {}

    public static class Own {}

    public static class Plugin {
        public static Own field;

        public static Shared shared() { return null; }

        public static Shared[] many() { return null; }

        public static Own own() { return null; }
    }

    private static void find(Class<?> plugin, String name, Class<?> result) {
        try {
            System.out.println(name + ": " + MethodHandles.publicLookup().findStatic(plugin, name, methodType(result)).type().descriptorString());
        } catch (ReflectiveOperationException refused) {
            System.out.println(name + ": " + refused);
        }
    }

    public static void main(String[] arguments) throws Exception {
        ClassLoader loader = new Reloader("plugins", "HandleAcrossLoaders$Plugin", "HandleAcrossLoaders$Own");
        Class<?> plugin = loader.loadClass("HandleAcrossLoaders$Plugin");
        find(plugin, "shared", Shared.class);
        find(plugin, "many", Shared[].class);
        find(plugin, "own", loader.loadClass("HandleAcrossLoaders$Own"));
        find(plugin, "own", Own.class);
        Probe.showBriefly("field", () -> MethodHandles.publicLookup().findStaticGetter(plugin, "field", Own.class));
    }
}
