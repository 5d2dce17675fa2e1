package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.exceptions.ModuleAccess;
import jaot.gates.Features;
import jaot.link.BuiltInLoaders;
import jaot.link.Loaders;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaders;
import jdk.internal.misc.Unsafe;

/** The one table of names behind Class.forName and the JDK's class loaders. */
public final class ClassNames {
    /** Every class in the image, chained through ClassPatch.nextByName. The compiler fills it. */
    private static Class<?>[] buckets;

    private ClassNames() {}

    /**
     * The class that one of the JDK's loaders finds for a binary name, or null. A null loader is the boot
     * loader.
     *
     * @throws LeftOutError if the class existed at build time and is not in the executable
     */
    public static Class<?> find(String name, ClassLoader loader) {
        Class<?> type = findInImage(name);
        if (type != null) {
            if (!isVisible(type, loader)) {
                return null;
            }
            if (!Intrinsics.isBuildTime() && (Features.rivalSigners || Features.concealedSupertypes)) {
                ModuleAccess.checkLoading(type);
            }
            return type;
        }
        if (Intrinsics.isOpenWorld()) {
            return BuiltInLoaders.find(name, loader);
        }
        type = ProxyClass.find(name, loader);
        if (type != null) {
            return type;
        }
        if (!Intrinsics.isBuildTime() && KnownNames.existed(hash(name), seesClassPath(loader))) {
            LinkFailure.check(name);
            throw new LeftOutError("the class " + name, name);
        }
        return null;
    }

    /** Null for a class that was left out. At build time it finds every class. */
    public static Class<?> findInImage(String name) {
        if (Intrinsics.isBuildTime()) {
            return load(name);
        }
        int hash = hash(name);
        Class<?> type = buckets[hash & (buckets.length - 1)];
        while (type != null && !(ClassPatch.of(type).nameHash == hash && type.getName().equals(name))) {
            type = ClassPatch.of(type).nextByName;
        }
        return type;
    }

    /** The classes in the image that a name can find. */
    public static List<Class<?>> all() {
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> first : buckets) {
            for (Class<?> type = first; type != null; type = ClassPatch.of(type).nextByName) {
                classes.add(type);
            }
        }
        return classes;
    }

    /** Of the classes in the image. */
    public static int count() {
        return all().size();
    }

    /** Whether the loader takes the type's name to mean this type, and not another or none. */
    public static boolean isNamedBy(Class<?> type, ClassLoader loader) {
        if (type.isArray()) {
            return isNamedBy(type.getComponentType(), loader);
        }
        ClassLoader definer = type.getClassLoader();
        if (!Intrinsics.isOpenWorld()
                || BuiltInLoaders.isBuiltIn(loader) && BuiltInLoaders.isBuiltIn(definer)) {
            return isVisible(type, loader);
        }
        if (definer == loader || type.isPrimitive() || type == Object.class) {
            return true;
        }
        try {
            return classForName(type.getName(), loader) == type;
        } catch (ClassNotFoundException | LinkageError absent) {
            return false;
        }
    }

    private static boolean isVisible(Class<?> type, ClassLoader loader) {
        return type.getClassLoader() == null
                || loader != null && (seesClassPath(loader) || type.getModule().isNamed());
    }

    private static boolean seesClassPath(ClassLoader loader) {
        return loader != null && loader == ClassLoaders.appClassLoader();
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader)
            throws ClassNotFoundException {
        if (name.isEmpty() || name.indexOf('/') >= 0) {
            throw new ClassNotFoundException(name);
        }
        if (name.charAt(0) == '[') {
            return arrayForName(name, loader);
        }
        Class<?> type = classForName(name, loader);
        if (initialize) {
            Unsafe.getUnsafe().ensureClassInitialized(type);
        }
        return type;
    }

    private static Class<?> classForName(String name, ClassLoader loader) throws ClassNotFoundException {
        boolean isBuiltIn = loader == null || loader instanceof BuiltinClassLoader;
        Class<?> type = isBuiltIn ? find(name, loader) : askLoader(name, loader);
        if (type == null || !type.getName().equals(name)) {
            // Where HotSpot throws this itself, the message is the internal name.
            throw new ClassNotFoundException(
                    loader instanceof BuiltinClassLoader ? name : name.replace('.', '/'));
        }
        return type;
    }

    private static Class<?> askLoader(String name, ClassLoader loader) throws ClassNotFoundException {
        Class<?> type = Loaders.recorded(loader, name);
        if (type == null) {
            if (loader.isRegisteredAsParallelCapable()) {
                return loadAndRecord(name, loader);
            }
            // An older loader relies on the JVM to lock it.
            synchronized (loader) {
                type = Loaders.recorded(loader, name);
                return type != null ? type : loadAndRecord(name, loader);
            }
        }
        return type;
    }

    private static Class<?> loadAndRecord(String name, ClassLoader loader) throws ClassNotFoundException {
        Class<?> type = loader.loadClass(name);
        return type != null && type.getName().equals(name) ? Loaders.record(loader, name, type) : type;
    }

    private static Class<?> arrayForName(String name, ClassLoader loader) throws ClassNotFoundException {
        int dimensions = 0;
        while (dimensions < name.length() && name.charAt(dimensions) == '[') {
            dimensions++;
        }
        String element = name.substring(dimensions);
        Class<?> type = element.length() == 1 ? primitiveFor(element.charAt(0)) : null;
        if (element.length() > 2 && element.startsWith("L") && element.endsWith(";")) {
            type = classForName(element.substring(1, element.length() - 1), loader);
        }
        if (type == null || dimensions > 255) {
            throw new ClassNotFoundException(name.replace('.', '/'));
        }
        for (int i = 0; i < dimensions; i++) {
            type = type.arrayType();
        }
        return type;
    }

    private static Class<?> primitiveFor(char descriptor) {
        Class<?>[] primitives = {boolean.class, byte.class, char.class, short.class, int.class, long.class,
                float.class, double.class};
        int index = "ZBCSIJFD".indexOf(descriptor);
        return index < 0 ? null : primitives[index];
    }

    /** FNV-1a, as in NameTable.cpp. Similar names collide too often under String.hashCode. */
    private static int hash(String name) {
        int hash = 0x811c9dc5;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * 0x01000193;
        }
        return hash;
    }

    /** Exists only at build time. */
    private static native Class<?> load(String name);
}
