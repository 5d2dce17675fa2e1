package jaot.link;

import jaot.boot.ModulePath;
import jaot.reflect.ClassNames;
import jaot.resources.Archive;
import jaot.resources.Archives;
import jaot.resources.RunTimeFolder;
import java.util.HashMap;
import java.util.ServiceConfigurationError;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaders;

/** How the JDK's three loaders find the classes that are not in the image: in the embedded class files. */
public final class BuiltInLoaders {
    /** By package, for the boot layer. */
    private static final HashMap<String, Module> MODULES = new HashMap<>();

    static {
        for (Module module : ModuleLayer.boot().modules()) {
            for (String name : module.getPackages()) {
                MODULES.put(name, module);
            }
        }
    }

    private BuiltInLoaders() {}

    public static boolean isBuiltIn(ClassLoader loader) {
        return loader == null || loader instanceof BuiltinClassLoader;
    }

    /** Null unless a module of the boot layer has the package. */
    static Module moduleOf(String packageName) {
        return MODULES.get(packageName);
    }

    private static Module moduleOfClass(String name) {
        return moduleOf(name.substring(0, Math.max(name.lastIndexOf('.'), 0)));
    }

    /** The one of the three that would define a class of this binary name. */
    static ClassLoader definerOf(String name) {
        Module module = moduleOfClass(name);
        return module != null ? module.getClassLoader() : ClassLoaders.appClassLoader();
    }

    /** Takes a class of the image. */
    static byte[] classFileOf(Class<?> type, String internalName) {
        Archive entry = Archives.entryOf(type);
        return (entry != null ? entry : Archives.ofModule(type.getModule().getName()))
                .read(internalName + ".class");
    }

    /** As ClassNames.find, for a binary name that is not in the image. */
    public static Class<?> find(String name, ClassLoader loader) {
        if (name.isEmpty() || name.indexOf('/') >= 0 || name.charAt(0) == '[') {
            return null;
        }
        Module module = moduleOfClass(name);
        ClassLoader definer = definerOf(name);
        boolean isVisible = definer == null || definer == loader || loader != null && module != null;
        // A lookup or Unsafe can define a class in any of the three.
        Class<?> known = Loaders.recorded(isVisible ? definer : loader, name);
        if (known == null && module == null) {
            known = Loaders.recorded(null, name);
        }
        if (known != null || !isVisible) {
            return known;
        }
        String file = name.replace('.', '/') + ".class";
        if (module != null) {
            return load(name, file, Archives.ofModule(module.getName()), !ModulePath.contains(module));
        }
        Class<?> type = null;
        for (int i = 0; type == null && i < Archives.ClassPath.ALL.length; i++) {
            if (Archives.ClassPath.ALL[i].module == null) {
                type = load(name, file, Archives.ClassPath.ALL[i], false);
            }
        }
        return type;
    }

    private static Class<?> load(String name, String file, Archive archive, boolean isOfJdk) {
        byte[] bytes = archive.read(file);
        if (bytes == null && RunTimeFolder.isUsed && archive.onDisk != null) {
            bytes = archive.onDisk.read(file);
        }
        return bytes == null ? null : Definitions.defineBuiltIn(archive, name, bytes, isOfJdk);
    }

    /**
     * ServiceLoader asks for each provider in this way. The JDK passes over a security provider that it
     * cannot configure, so a program that needs none of an absent module's algorithms goes on.
     */
    public static void requireEmbedded(String module, String name) {
        Archive archive = module == null ? null : Archives.ofModule(module);
        if (archive != null && ClassNames.findInImage(name) == null
                && archive.wasLeftOut(name.replace('.', '/') + ".class")) {
            throw new ServiceConfigurationError("jaot left the class " + name
                                                + " out of this executable; build it with --add-modules "
                                                + module);
        }
    }
}
