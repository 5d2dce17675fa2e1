import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

// Defines its own copy of the named classes, from the class path's bytes, and asks its parent for the rest.
public final class Reloader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final List<String> own;

    public Reloader(String name, String... own) {
        super(name, Reloader.class.getClassLoader());
        this.own = List.of(own);
    }

    public static byte[] resource(String file) {
        try (InputStream in = Reloader.class.getResourceAsStream("/" + file)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static byte[] bytesOf(String name) {
        return resource(name.replace('.', '/') + ".class");
    }

    // Leaves out the loaders' hash codes.
    public static String plain(Object message) {
        return String.valueOf(message).replaceAll(" @(0x)?[0-9a-f]+", "");
    }

    public Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }

    @SuppressWarnings("unchecked")
    public <T> T make(String name) throws ReflectiveOperationException {
        return (T) loadClass(name).getConstructor().newInstance();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!own.contains(name))
            return super.loadClass(name, resolve);
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : define(name, bytesOf(name));
        }
    }
}
