package jaot.launcher;

import jaot.abi.Intrinsics;
import jaot.posix.Paths;
import jaot.posix.PlatformText;
import jaot.resources.EmbeddedFiles;
import java.util.Arrays;
import java.util.List;

/**
 * A program starts a second JVM as bin/java under java.home, which is the executable. In an open build that
 * runs the executable again, with that path as its name.
 */
public final class Relaunch {
    private static final String BELOW_HOME = "/bin/java";

    private Relaunch() {}

    /** The file to execute for a NUL-terminated path. */
    public static byte[] redirect(byte[] path) {
        return Intrinsics.isOpenWorld() && Arrays.equals(path, PlatformText.toC(launcher()))
                ? PlatformText.toC(Paths.executable())
                : path;
    }

    static boolean isThisProcess() {
        String name = RuntimeOptions.current().executable();
        return name.endsWith(BELOW_HOME) && name.equals(launcher());
    }

    private static String launcher() {
        return Paths.executable().concat(BELOW_HOME);
    }

    /** The words are the class path, the main class or nothing for that of the jar, and the arguments. */
    static void callMain(String[] words) throws ReflectiveOperationException {
        List<String> own = List.of(EmbeddedFiles.searchPath(false).split(":"));
        for (String entry : words[0].split(":")) {
            if (!own.contains(entry)) {
                Launcher.refuse("Error: " + launcher()
                                + " can run only the class path that it was built from, and not " + entry);
            }
        }
        String name = words[1].isEmpty() ? Intrinsics.mainClassName() : words[1].replace('/', '.');
        Class<?> type = null;
        try {
            type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException absent) {
            Launcher.refuse("Error: Could not find or load main class " + name + "\nCaused by: " + absent);
        }
        SystemLoader.callMain(type, Arrays.copyOfRange(words, 2, words.length));
    }
}
