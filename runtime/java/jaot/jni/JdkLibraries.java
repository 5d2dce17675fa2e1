package jaot.jni;

import jaot.foreign.SharedLibraries;
import jaot.posix.Paths;
import jaot.resources.Archives;
import jaot.resources.EmbeddedFiles;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.loader.NativeLibrariesPatch;
import jdk.internal.loader.NativeLibrary;

/**
 * Loads the JDK's own JNI libraries from files in memory. compiler/jdk/JniLibraries.cpp says which of them an
 * open build embeds. They find each other by their sonames, so each is loaded after those that it needs.
 */
public final class JdkLibraries {
    private static final Set<Module> SERVED = ConcurrentHashMap.newKeySet();

    private JdkLibraries() {}

    /** Whether jaot has rewritten this library's natives, so that there is nothing to load. */
    public static boolean isRewritten(String name) {
        return switch (name) {
            case "awt", "fontmanager", "j2gss", "j2pcsc", "j2pkcs11", "javajpeg", "jsound", "lcms",
                    "mlib_image", "sctp" ->
                false;
            default -> true;
        };
    }

    /** Whether a class of the module has loaded a library. */
    public static boolean serves(Module module) {
        return SERVED.contains(module);
    }

    /** For System.loadLibrary. Without the library, it is each call of a native that fails. */
    public static NativeLibrary loadFor(Class<?> caller, String name) throws Throwable {
        if (isRewritten(name) || !isEmbedded(name)) {
            return null;
        }
        SERVED.add(caller.getModule());
        SharedLibraries.open(pathOf("java"));
        // Some builds of the JDK use the system's FreeType.
        if (name.equals("fontmanager") && isEmbedded("freetype")) {
            SharedLibraries.open(pathOf("freetype"));
        } else if (name.equals("sctp")) {
            load(caller, "net");
        }
        NativeLibrary library = load(caller, name);
        if (name.equals("awt")) {
            loadToolkit(caller);
        }
        return library;
    }

    /** libawt would search its own folder for this, so runtime/libjava tells it not to. */
    private static void loadToolkit(Class<?> caller) throws Throwable {
        boolean isHeadless =
                (byte)Env.callHook(SharedLibraries.find(SharedLibraries.open(pathOf("awt")), "AWTIsHeadless"))
                != 0;
        String name = isHeadless ? "awt_headless" : "awt_xawt";
        if (!isEmbedded(name)) {
            throw new UnsatisfiedLinkError(
                    "the JDK that this program was built with has no lib" + name + ".so");
        }
        load(caller, name);
        // libfontmanager imports from either toolkit, and names neither.
        SharedLibraries.openGlobally(pathOf(name));
    }

    private static NativeLibrary load(Class<?> caller, String name) {
        return NativeLibrariesPatch.of(ClassLoaderPatch.nativeLibrariesFor(caller.getClassLoader()))
                .loadLibrary(caller, pathOf(name), false);
    }

    private static boolean isEmbedded(String name) {
        return Archives.home().has(fileOf(name));
    }

    private static String pathOf(String name) {
        return EmbeddedFiles.redirect(Paths.executable() + "/" + fileOf(name));
    }

    private static String fileOf(String name) {
        return "lib/lib" + name + ".so";
    }
}
