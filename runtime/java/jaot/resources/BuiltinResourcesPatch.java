package jaot.resources;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaders;

@Patch(BuiltinClassLoader.class)
final class BuiltinResourcesPatch {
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
}
