package jdk.internal.loader;

import jaot.abi.Intrinsics;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.link.BuiltInLoaders;
import jaot.reflect.ClassNames;
import jaot.resources.Archive;
import jaot.resources.Resources;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;

@Patch(BuiltinClassLoader.class)
final class BuiltinClassLoaderPatch {
    /** Null for the object that stands for the boot loader. */
    private ClassLoader asLoader() {
        Object self = this;
        boolean isBoot = self != ClassLoaders.appClassLoader() && self != ClassLoaders.platformClassLoader();
        return isBoot ? null : (ClassLoader)self;
    }

    @Replace("resources come from the image")
    URL findResource(String module, String name) {
        Archive archive = Resources.findIn(asLoader(), module, name);
        return archive == null ? null : Resources.urlOf(archive, name);
    }

    @Replace("resources come from the image")
    InputStream findResourceAsStream(String module, String name) {
        return Resources.open(asLoader(), module, name);
    }

    @Replace("resources come from the image")
    URL findResource(String name) {
        List<Archive> found = Resources.find(asLoader(), name);
        return found.isEmpty() ? null : Resources.urlOf(found.getFirst(), name);
    }

    @Replace("resources come from the image")
    Enumeration<URL> findResources(String name) {
        List<URL> urls = new ArrayList<>();
        for (Archive archive : Resources.find(asLoader(), name)) {
            urls.add(Resources.urlOf(archive, name));
        }
        return Collections.enumeration(urls);
    }

    /** Overrides the method of ClassLoader, which needs a URL. */
    public InputStream getResourceAsStream(String name) {
        return Resources.open(asLoader(), Objects.requireNonNull(name));
    }

    @Replace("classes come from the image")
    Class<?> loadClassOrNull(String name, boolean resolve) {
        return ClassNames.find(name, (ClassLoader)(Object)this);
    }

    @Replace("classes come from the image")
    Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = loadClassOrNull(name, false);
        if (type == null || type.getClassLoader() != (Object)this) {
            throw new ClassNotFoundException(name);
        }
        return type;
    }

    @Replace("classes come from the image")
    Class<?> findClass(String moduleName, String name) {
        if (Intrinsics.isOpenWorld()) {
            BuiltInLoaders.requireEmbedded(moduleName, name);
        }
        Class<?> type = loadClassOrNull(name, false);
        boolean isOurs = type != null && type.getClassLoader() == asLoader();
        return isOurs && Objects.equals(type.getModule().getName(), moduleName) ? type : null;
    }
}
