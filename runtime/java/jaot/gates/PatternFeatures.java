package jaot.gates;

import java.util.regex.Pattern;

/** Gates for the parts of regular expressions that need large tables. */
public final class PatternFeatures {
    public static boolean characterNames;
    public static boolean properties;
    public static boolean canonicalEquivalence;

    private PatternFeatures() {}

    /** Gets each pattern that can be compiled, or null if any can. */
    static void allow(String pattern) {
        characterNames |= pattern == null || pattern.contains("\\N");
        properties |= pattern == null || pattern.contains("\\p") || pattern.contains("\\P");
        canonicalEquivalence |= pattern == null || setsCanonicalFlag(pattern);
    }

    static void allowFlags(int flags) {
        canonicalEquivalence |= (flags & Pattern.CANON_EQ) != 0;
    }

    /** In comments mode, anything can stand between the parts of "(?c)". */
    private static boolean setsCanonicalFlag(String pattern) {
        for (int i = pattern.indexOf('?'); i != -1; i = pattern.indexOf('?', i + 1)) {
            int end = i + 1;
            while (end < pattern.length() && "idmsuxU- \t\n\u000B\f\r".indexOf(pattern.charAt(end)) != -1) {
                end++;
            }
            if (pattern.startsWith("c", end) || pattern.startsWith("#", end)
                    || pattern.startsWith("\\Q", end)) {
                return true;
            }
        }
        return false;
    }
}
