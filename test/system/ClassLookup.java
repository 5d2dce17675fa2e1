// Classes and packages are found by name through the loaders, and a class is initialised only when that is asked for.
// CHECK: not initialised: class ClassLookup$Late
// CHECK-NEXT: initialising

import module java.base;

class ClassLookup {
    static class Late {
        static {
            System.out.println("initialising");
        }
    }

    static void main(String[] args) throws Exception {
        ClassLoader loader = ClassLookup.class.getClassLoader();
        Probe.show("not initialised", () -> Class.forName("ClassLookup$Late", false, loader));
        Probe.show("initialised", () -> MethodHandles.lookup().ensureInitialized(Late.class));
        for (String name : List.of("java.lang.String", "[[I", "[Ljava.lang.String;", "no.Such", "java/lang/String", "[V", "")) {
            Probe.show("forName " + name, () -> Class.forName(name));
            Probe.show("loadClass " + name, () -> loader.loadClass(name));
        }
        Probe.show("package", String.class::getPackage);
        Probe.show("among the packages", () -> List.of(Package.getPackages()).contains(String.class.getPackage()));
        Probe.show("no package", () -> Package.getPackage("no.such"));
    }
}
