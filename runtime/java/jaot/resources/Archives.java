package jaot.resources;

import jaot.boot.ModulePath;
import jaot.abi.Intrinsics;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import jdk.internal.loader.ClassLoaders;

/** All the archives. Each group has its own holder, so that a program carries only those that it reads. */
public final class Archives {
    private Archives() {}

    /** The archive that a class came from. Null unless it is from the class path or the module path. */
    public static Archive entryOf(Class<?> type) {
        boolean isOnClassPath = !type.isArray()
                                && (!type.getModule().isNamed() || ModulePath.contains(type.getModule()))
                                && type.getClassLoader() == ClassLoaders.appClassLoader();
        int position = ClassPatch.of(type).classPathPosition;
        return isOnClassPath && position < ClassPath.ALL.length ? ClassPath.ALL[position] : null;
    }

    public static final class ClassPath {
        public static final Archive[] ALL;

        static {
            String[] names = classPathNames();
            RunTimeFolder[] folders = RunTimeFolder.ofClassPath();
            Set<String> taken = new HashSet<>();
            ALL = new Archive[names.length];
            for (int i = 0; i < names.length; i++) {
                String name = names[i] != null ? names[i].replace('!', '_') : "classes.jar";
                while (!taken.add(name)) {
                    name = i + 1 + "-" + name;
                }
                ALL[i] = new Archive(name, i, names[i] == null, ClassLoader.getSystemClassLoader());
                ALL[i].module = moduleAt(i);
                ALL[i].onDisk = folders[i];
            }
        }
    }

    static final class Modules {
        static final Archive[] ALL;

        static {
            // A sort would read a property, and so wait for run time.
            Map<String, Archive> all = new TreeMap<>();
            for (Module module : ModuleLayer.boot().modules()) {
                if (!ModulePath.contains(module)) {
                    all.put(module.getName(),
                            new Archive(module.getName(), Archive.MODULE, false, module.getClassLoader()));
                }
            }
            ALL = all.values().toArray(new Archive[0]);
        }
    }

    /** The modules of the JDK that are not in the boot layer, which only a ModuleFinder leads to. */
    private static final class Unresolved {
        static final Map<String, Archive> ALL = new TreeMap<>();

        static {
            for (ModuleReference reference : ModuleFinder.ofSystem().findAll()) {
                String name = reference.descriptor().name();
                if (ModuleLayer.boot().findModule(name).isEmpty()) {
                    ALL.put(name, new Archive(name, Archive.MODULE, false, null));
                }
            }
        }
    }

    private static final class Home {
        static final Archive FILES = new Archive("the JDK", Archive.HOME, false, null);
    }

    /** The files that the JDK reads under java.home. */
    public static Archive home() {
        return Home.FILES;
    }

    /** One for each module of the JDK, embedded or not. */
    public static Archive[] ofJdk() {
        return Modules.ALL;
    }

    /** Returns null if there is no such module. */
    public static Archive ofModule(String name) {
        for (Archive archive : Modules.ALL) {
            if (archive.name.equals(name)) {
                return archive;
            }
        }
        for (int i = 0; ModulePath.isUsed && i < ClassPath.ALL.length; i++) {
            if (name.equals(ClassPath.ALL[i].module)) {
                return ClassPath.ALL[i];
            }
        }
        return null;
    }

    /** As {@link #ofModule}, but an open build also knows the modules that were not resolved. */
    public static Archive ofSystemModule(String name) {
        Archive archive = ofModule(name);
        return archive == null && Intrinsics.isOpenWorld() ? Unresolved.ALL.get(name) : archive;
    }

    /** Exists only at build time. Gives the file name of each jar, and null for each folder. */
    private static native String[] classPathNames();

    /** Exists only at build time. Gives the name of the module, or null for an entry of the class path. */
    private static native String moduleAt(int position);
}
