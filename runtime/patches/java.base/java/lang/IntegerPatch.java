package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.launcher.RuntimeOptions;

/** The image holds the boxes up to 127. Those that the command line asks for are made at the start. */
@Patch(Integer.class)
final class IntegerPatch {
    private static final int LOW = -128;
    private static final int FIRST_EXTRA = 128;

    /**
     * Null by default. Since it is not final, an initialiser of the application that boxes a larger value
     * waits for run time, and gets the same box as all later code.
     */
    @Reset private static Integer[] extraBoxes;

    @Replace("the size of the cache is known only at run time")
    @SuppressWarnings({"deprecation", "removal"})
    static Integer valueOf(int value) {
        if (value >= LOW && value < FIRST_EXTRA) {
            return IntegerCachePatch.cache[value - LOW];
        }
        if (value >= FIRST_EXTRA) {
            Integer[] extra = extraBoxes;
            if (extra != null && value - FIRST_EXTRA < extra.length) {
                return extra[value - FIRST_EXTRA];
            }
        }
        return new Integer(value);
    }

    /** Takes the value of the property, or null. -XX:AutoBoxCacheMax overrides it, wherever it stands. */
    @SuppressWarnings({"deprecation", "removal"})
    static void extendCache(String property) {
        int high = RuntimeOptions.autoBoxCacheMax();
        if (high < 0 && property != null) {
            high = parseCount(property);
        }
        if (high >= FIRST_EXTRA) {
            Integer[] extra = new Integer[high - FIRST_EXTRA + 1];
            for (int i = 0; i < extra.length; i++) {
                extra[i] = new Integer(FIRST_EXTRA + i);
            }
            extraBoxes = extra;
        }
    }

    /** Zero for any other text, which the JDK ignores. Integer.parseInt would add 8 KB to every program. */
    private static int parseCount(String text) {
        long count = 0;
        for (int i = text.startsWith("+") ? 1 : 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            count = 10 * count + digit;
            if (digit < 0 || digit > 9 || count > Integer.MAX_VALUE) {
                return 0;
            }
        }
        return (int)count;
    }

    @Patch(name = "java.lang.Integer$IntegerCache")
    static final class IntegerCachePatch {
        @Alias static Integer[] cache;
    }
}
