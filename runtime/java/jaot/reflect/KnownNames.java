package jaot.reflect;

import java.util.Arrays;
import java.util.Set;

/**
 * The hashes of the class names that existed at build time. They tell a left-out class from an absent one.
 */
final class KnownNames {
    private static final int[] JDK = hashModules(bootModules());
    private static final int[] CLASS_PATH = hashClassPath();

    private KnownNames() {}

    static boolean existed(int hash, boolean onClassPathToo) {
        return Arrays.binarySearch(JDK, hash) >= 0
                || onClassPathToo && Arrays.binarySearch(CLASS_PATH, hash) >= 0;
    }

    private static String[] bootModules() {
        Set<Module> modules = ModuleLayer.boot().modules();
        String[] names = new String[modules.size()];
        int count = 0;
        for (Module module : modules) {
            names[count++] = module.getName();
        }
        return names;
    }

    // These exist only at build time, and give sorted arrays.

    private static native int[] hashModules(String[] modules);

    private static native int[] hashClassPath();
}
