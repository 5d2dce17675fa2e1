// A loader is asked for a class only once, although its parent defines the class.
// ARGS: InitiatingLoader
// CHECK: loader asked: 1

public class InitiatingLoader {
    public static void main(String[] args) throws ClassNotFoundException {
        int[] asked = {0};
        ClassLoader loader = new ClassLoader(InitiatingLoader.class.getClassLoader()) {
            public Class<?> loadClass(String name) throws ClassNotFoundException {
                asked[0]++;
                return super.loadClass(name);
            }
        };
        for (int i = 0; i < 2; i++)
            Class.forName(args[0], false, loader);
        Probe.show("loader asked", () -> asked[0]);
    }
}
