package jaot.launcher;

import jaot.abi.Intrinsics;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;
import jaot.link.Lookups;
import java.lang.reflect.Modifier;
import jdk.internal.misc.VMPatch;

/** Carries out -Djava.system.class.loader, which the boot at build time could not know of. */
final class SystemLoader {
    private static final int MAKING_SYSTEM_LOADER = 3;

    private SystemLoader() {}

    static void installIfNamed() {
        String name = System.getProperty("java.system.class.loader");
        if (name == null) {
            return;
        }
        if (!Intrinsics.isOpenWorld()) {
            throw new Error("jaot left the system class loader " + name
                            + " out of this executable; build it with -Djava.system.class.loader=" + name);
        }
        // The JDK makes its system loader only at this level of the boot, and only once.
        int level = VMPatch.initLevel;
        VMPatch.initLevel = MAKING_SYSTEM_LOADER;
        ClassLoaderPatch.scl = null;
        Thread.currentThread().setContextClassLoader(ClassLoaderPatch.initSystemClassLoader());
        VMPatch.initLevel = level;
    }

    /**
     * Returns false if the system loader leaves the main class to the built-in one, whose class is compiled.
     */
    static boolean callItsOwnMain(String[] arguments) throws ReflectiveOperationException {
        ClassLoader builtIn = ClassLoaderPatch.getBuiltinAppClassLoader();
        if (ClassLoaderPatch.scl == builtIn) {
            return false;
        }
        Class<?> type = Class.forName(Intrinsics.mainClassName(), false, ClassLoaderPatch.scl);
        if (type.getClassLoader() == builtIn) {
            return false;
        }
        callMain(type, arguments);
        return true;
    }

    static void callMain(Class<?> type, String[] arguments) throws NoSuchMethodException {
        LinkedClass linked = LinkedClass.of(type);
        LinkedMethod main = Lookups.findMethod(linked, "main", "([Ljava/lang/String;)V");
        if (main == null || main.is(Modifier.PRIVATE)) {
            main = Lookups.findMethod(linked, "main", "()V");
        }
        LinkedMethod constructor = linked.findMethod("<init>", "()V");
        if (main == null || !main.isStatic() && constructor == null) {
            throw new NoSuchMethodException("Main method not found in class " + type.getName());
        }
        linked.initialize();
        Object receiver = main.isStatic() ? null : constructor.invoke(null, null, false);
        main.invoke(receiver, new Object[] {arguments}, false);
    }
}
