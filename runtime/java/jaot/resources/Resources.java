package jaot.resources;

import jaot.abi.Intrinsics;
import jaot.boot.BuildTime;
import jaot.boot.ModulePath;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.loader.ClassLoaders;
import sun.net.www.ParseUtil;

/** Finds resources for the JDK's three class loaders. A null loader is the boot loader. */
public final class Resources {
    private Resources() {}

    /** The archives that have the resource, for this loader alone. */
    public static List<Archive> find(ClassLoader loader, String name) {
        refuseAtBuildTime();
        List<Archive> found = new ArrayList<>();
        if (!isEncapsulated(name)) {
            for (Archive module : Archives.Modules.ALL) {
                if (module.loader == loader && module.has(name)) {
                    found.add(module);
                }
            }
        }
        findOnClassPath(loader, name, found);
        return found;
    }

    /**
     * Whether the module keeps the resource from the caller, which may be null. No module of the JDK is
     * open.
     */
    public static boolean isHidden(Module module, String name, Class<?> caller) {
        if (!isEncapsulated(name) || caller != null && caller.getModule() == module) {
            return false;
        }
        if (!ModulePath.contains(module)) {
            return true;
        }
        String folder = jdk.internal.module.Resources.toPackageName(name);
        return module.getPackages().contains(folder)
                && !(caller == null ? module.isOpen(folder) : module.isOpen(folder, caller.getModule()));
    }

    /** Whether only a module's own code could read a resource of this name in it. */
    static boolean isEncapsulated(String name) {
        return jdk.internal.module.Resources.canEncapsulate(name);
    }

    private static void findOnClassPath(ClassLoader loader, String name, List<Archive> found) {
        if (loader == ClassLoaders.appClassLoader()) {
            for (Archive entry : Archives.ClassPath.ALL) {
                if ((entry.has(name) || entry.findOnDisk(name) != null)
                        && (!ModulePath.isUsed || entry.module == null
                                || !isHidden(
                                        ModuleLayer.boot().findModule(entry.module).get(), name, null))) {
                    found.add(entry);
                }
            }
        }
    }

    /** A null module is the loader's class path. Returns null if the resource never existed. */
    public static Archive findIn(ClassLoader loader, String module, String name) {
        refuseAtBuildTime();
        if (module != null) {
            Archive archive = Archives.ofModule(module);
            return archive != null && archive.loader == loader && archive.has(name) ? archive : null;
        }
        List<Archive> found = new ArrayList<>();
        findOnClassPath(loader, name, found);
        return found.isEmpty() ? null : found.getFirst();
    }

    /** As {@link #findIn}. At build time, an initialiser of the JDK can read any resource of a module. */
    public static InputStream open(ClassLoader loader, String module, String name) {
        if (Intrinsics.isBuildTime() && module != null
                && !ModulePath.contains(ModuleLayer.boot().findModule(module).get())) {
            byte[] contents = BuildTime.readJdkResource(module, name);
            return contents == null ? null : new ByteArrayInputStream(contents);
        }
        Archive archive = findIn(loader, module, name);
        return archive == null ? null : open(archive, name);
    }

    /** Searches the loader's parents first. Returns null if the resource never existed. */
    public static InputStream open(ClassLoader loader, String name) {
        InputStream inherited = loader == null ? null : open(loader.getParent(), name);
        if (inherited != null) {
            return inherited;
        }
        List<Archive> found = find(loader, name);
        return found.isEmpty() ? null : open(found.getFirst(), name);
    }

    /** Returns null unless the location is an entry of the class path that has the resource. */
    public static byte[] readFromJar(URL location, String name) {
        Archive jar = EmbeddedFiles.jarAt(ParseUtil.decode(location.getPath()));
        return jar == null ? null : jar.read(name);
    }

    private static InputStream open(Archive archive, String name) {
        URL onDisk = archive.findOnDisk(name);
        return RunTimeFolder.isUsed && onDisk != null ? RunTimeFolder.open(onDisk) : archive.open(name);
    }

    public static URL urlOf(Archive archive, String name) {
        URL onDisk = archive.findOnDisk(name);
        if (onDisk != null) {
            return onDisk;
        }
        String path = ParseUtil.encodePath(name, false);
        return archive.position == Archive.MODULE
                ? newUrl("jrt", "/" + archive.name + "/" + path)
                : newUrl("jar", "file:" + encodedPathOf(archive) + "!/" + path);
    }

    public static URL locationOf(Archive classPathEntry) {
        URL onDisk = classPathEntry.findOnDisk("");
        return onDisk != null ? onDisk : newUrl("file", encodedPathOf(classPathEntry));
    }

    private static String encodedPathOf(Archive classPathEntry) {
        return ParseUtil.encodePath(EmbeddedFiles.pathOf(classPathEntry), false).replace("!", "%21");
    }

    @SuppressWarnings("deprecation")
    public static URL newUrl(String protocol, String file) {
        try {
            return new URL(protocol, "", file);
        } catch (MalformedURLException e) {
            throw new InternalError(e);
        }
    }

    /** The archives are filled only after the last initialiser has run. */
    private static void refuseAtBuildTime() {
        if (Intrinsics.isBuildTime()) {
            BuildTime.waitForRunTime("it looks for a resource");
        }
    }
}
