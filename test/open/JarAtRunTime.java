// A URLClassLoader and a module layer load classes from a jar that the program has just written.
import java.lang.module.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;

public class JarAtRunTime {
    public static void main(String[] arguments) throws Exception {
        Path jar = Path.of("plugin-1.0.jar");
        try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("plugin/Greeter.class"));
            out.write(Reloader.bytesOf(plugin.Greeter.class.getName()));
            out.putNextEntry(new ZipEntry("META-INF/services/java.lang.Runnable"));
            out.write("plugin.Greeter\n".getBytes());
        }
        try (var loader = new URLClassLoader("urls", new URL[] {jar.toUri().toURL()}, null)) {
            ServiceLoader.load(Runnable.class, loader).forEach(Runnable::run);
        }
        Configuration modules = ModuleLayer.boot().configuration().resolve(ModuleFinder.of(jar), ModuleFinder.of(), Set.of("plugin"));
        ModuleLayer layer = ModuleLayer.boot().defineModulesWithOneLoader(modules, ClassLoader.getSystemClassLoader());
        ServiceLoader.load(layer, Runnable.class).forEach(Runnable::run);
    }
}
