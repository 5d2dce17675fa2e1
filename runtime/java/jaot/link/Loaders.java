package jaot.link;

import jaot.abi.Intrinsics;
import jaot.classfile.Descriptors;
import jaot.reflect.ClassNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.loader.BootLoader;

/** What a JVM records of one class loader: the classes that it has defined or found, and its modules. */
public final class Loaders {
    private static final Loaders BOOT = new Loaders();

    /** By binary name. It lacks the classes of the image. */
    private final ConcurrentHashMap<String, Class<?>> classes = new ConcurrentHashMap<>();
    /** By package. It lacks the modules of the boot layer. */
    private final ConcurrentHashMap<String, Module> modules = new ConcurrentHashMap<>();

    /** All that it has defined, hidden or not, but for the weak ones. */
    private final ArrayList<Class<?>> kept = new ArrayList<>();
    /** By binary name. LoaderConstraints guards it. */
    final HashMap<String, LoaderConstraints.Group> constraints = new HashMap<>();

    private Loaders() {}

    /** Null is the boot loader. */
    static Loaders of(ClassLoader loader) {
        if (loader == null) {
            return BOOT;
        }
        ClassLoaderPatch patch = (ClassLoaderPatch)(Object)loader;
        if (patch.tables == null) {
            synchronized (BOOT) {
                if (patch.tables == null) {
                    patch.tables = new Loaders();
                }
            }
        }
        return patch.tables;
    }

    /** Null unless the loader has been recorded for this name. */
    public static Class<?> recorded(ClassLoader loader, String name) {
        return of(loader).classes.get(name);
    }

    /** Returns the class that the loader has for the name, which is another if it had one already. */
    public static Class<?> record(ClassLoader loader, String name, Class<?> type) {
        synchronized (LoaderConstraints.class) {
            Class<?> earlier = recorded(loader, name);
            if (earlier != null) {
                return earlier;
            }
            if (Intrinsics.isOpenWorld()) {
                LoaderConstraints.admit(loader, name, type);
            }
            of(loader).classes.put(name, type);
            return type;
        }
    }

    static void keep(Class<?> type) {
        ArrayList<Class<?>> kept = of(type.getClassLoader()).kept;
        synchronized (kept) {
            kept.add(type);
        }
    }

    public static void addModule(Module module, Object[] packages) {
        for (Object name : packages) {
            of(module.getClassLoader()).modules.put((String)name, module);
        }
    }

    /** The module of a class that the loader defines in this package. */
    static Module moduleOf(ClassLoader loader, String packageName) {
        Module module = BuiltInLoaders.moduleOf(packageName);
        if (module == null || module.getClassLoader() != loader) {
            module = of(loader).modules.get(packageName);
        }
        return module != null ? module
        : loader != null      ? loader.getUnnamedModule()
                              : BootLoader.getUnnamedModule();
    }

    /** JVMS 5.3. Takes an internal name, or the descriptor of an array. */
    public static Class<?> load(String name, ClassLoader loader) {
        if (name.charAt(0) == '[') {
            return loadDescriptor(name.substring(1), loader).arrayType();
        }
        try {
            return ClassNames.forName(name.replace('/', '.'), false, loader);
        } catch (ClassNotFoundException absent) {
            NoClassDefFoundError error = new NoClassDefFoundError(name);
            error.initCause(absent);
            throw error;
        }
    }

    static Class<?> loadDescriptor(String descriptor, ClassLoader loader) {
        char kind = Descriptors.kindOf(descriptor);
        return kind == 'L' ? load(Descriptors.classNameOf(descriptor), loader) : Descriptors.primitive(kind);
    }
}
