package java.lang;

import jaot.launcher.RuntimeOptions;
import java.util.Arrays;

/** The -ea and -da options. The JDK's own assertions are compiled out. */
final class Assertions {
    private static final String SUBPACKAGES = "...";

    private Assertions() {}

    /** In the order given, since a later option for the same name wins. */
    static AssertionStatusDirectives directives() {
        AssertionStatusDirectives all = new AssertionStatusDirectives();
        all.classes = all.packages = new String[0];
        all.classEnabled = all.packageEnabled = new boolean[0];
        for (String option : RuntimeOptions.current().runtimeArguments()) {
            int colon = option.indexOf(':');
            String name = colon == -1 ? option : option.substring(0, colon);
            boolean enables = name.equals("-ea") || name.equals("-enableassertions");
            if (!enables && !name.equals("-da") && !name.equals("-disableassertions")) {
                continue;
            }
            String target = option.substring(colon == -1 ? option.length() : colon + 1);
            if (target.isEmpty()) {
                all.deflt = enables;
            } else if (target.endsWith(SUBPACKAGES)) {
                all.packages =
                        append(all.packages, target.substring(0, target.length() - SUBPACKAGES.length()));
                all.packageEnabled = append(all.packageEnabled, enables);
            } else {
                all.classes = append(all.classes, target);
                all.classEnabled = append(all.classEnabled, enables);
            }
        }
        return all;
    }

    /** A class's own name counts first, then that of its nearest package. */
    static boolean areEnabledIn(String className) {
        AssertionStatusDirectives all = directives();
        int found = lastIndexOf(className, all.classes);
        if (found != -1) {
            return all.classEnabled[found];
        }
        int end = Math.max(className.lastIndexOf('.'), 0);
        do {
            found = lastIndexOf(className.substring(0, end), all.packages);
            end = className.lastIndexOf('.', end - 1);
        } while (found == -1 && end != -1);
        return found == -1 ? all.deflt : all.packageEnabled[found];
    }

    private static int lastIndexOf(String name, String[] names) {
        int index = names.length - 1;
        while (index >= 0 && !names[index].equals(name)) {
            index--;
        }
        return index;
    }

    private static String[] append(String[] names, String last) {
        String[] longer = new String[names.length + 1];
        System.arraycopy(names, 0, longer, 0, names.length);
        longer[names.length] = last;
        return longer;
    }

    private static boolean[] append(boolean[] values, boolean last) {
        boolean[] longer = Arrays.copyOf(values, values.length + 1);
        longer[values.length] = last;
        return longer;
    }
}
