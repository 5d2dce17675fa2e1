package jaot.resources;

import jaot.boot.BuildTime;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;

/** Reads and packs the JDK's data. For build time only. {@link Deflated} unpacks it. */
public final class JdkData {
    private JdkData() {}

    /** The paths, as "module/name", of the files in a module whose name contains {@code part}. Sorted. */
    public static native String[] list(String module, String part);

    /**
     * Gives a series with a block for each bundle's class file, then one of keys. It keeps either the keys
     * that match a regular expression or the others.
     */
    public static native byte[] packBundles(String[] paths, String keyPattern, boolean keepsMatches);

    public static native byte[] compress(byte[] bytes);

    /** Whether the program has a resource of this name. */
    static native boolean classPathHas(String name);

    /** Whether the program lists a provider of the service. */
    public static boolean classPathProvides(Class<?> service) {
        return classPathHas("META-INF/services/" + service.getName());
    }

    /** As Class.getResourceAsStream does for a class of the JDK. */
    public static byte[] resourceOf(Class<?> owner, String name) {
        String path = name.startsWith("/") ? name.substring(1)
                                           : owner.getPackageName().replace('.', '/') + "/" + name;
        return BuildTime.readJdkResource(owner.getModule().getName(), path);
    }

    /** The files in a folder of a module, by the absolute path that Class.getResourceAsStream takes. */
    public static Map<String, byte[]> resourcesBelow(String module, String folder) {
        Map<String, byte[]> files = new HashMap<>();
        for (String path : list(module, folder)) {
            String name = path.substring(module.length() + 1);
            files.put("/" + name, BuildTime.readJdkResource(module, name));
        }
        return files;
    }

    /** An instance of a class that java.base cannot name, or null if the JDK lacks the class. */
    public static Object instantiate(String className) {
        try {
            Constructor<?> constructor =
                    Class.forName(className, true, ClassLoader.getPlatformClassLoader()).getConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ClassNotFoundException absent) {
            return null;
        } catch (ReflectiveOperationException e) {
            throw new InternalError(e);
        }
    }
}
