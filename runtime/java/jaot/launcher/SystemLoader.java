package jaot.launcher;

import jaot.abi.Intrinsics;
import java.lang.reflect.InvocationTargetException;

/** Carries out -Djava.system.class.loader, which the boot at build time could not know of. */
final class SystemLoader {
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
        ClassLoader builtIn = ClassLoaderPatch.getBuiltinAppClassLoader();
        try {
            ClassLoaderPatch.scl = (ClassLoader)Class.forName(name, false, builtIn)
                                           .getDeclaredConstructor(ClassLoader.class)
                                           .newInstance(builtIn);
        } catch (ReflectiveOperationException failure) {
            Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
            throw new Error(cause.getMessage(), cause);
        }
        Thread.currentThread().setContextClassLoader(ClassLoaderPatch.scl);
    }
}
