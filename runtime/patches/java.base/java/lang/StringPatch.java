package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.RedirectInJdk;
import jaot.annotation.Replace;
import jaot.objects.InternedStrings;
import jaot.text.PlainFormat;

@Patch(String.class)
public final class StringPatch {
    private static final String NO_FORMATTER =
            "The JDK's error messages would bring Formatter and locales into every program.";
    private static final String NO_PATTERN = "It would bring regular expressions into every program.";

    @Replace
    String intern() {
        return InternedStrings.intern((String)(Object)this);
    }

    @RedirectInJdk(
            call = "java/lang/String.format(Ljava/lang/String;", when = "isPlainFormat", why = NO_FORMATTER)
    static String
    formatPlainly(String format, Object[] arguments) {
        return PlainFormat.format(format, arguments);
    }

    @RedirectInJdk(call = "java/lang/String.formatted", when = "isPlainFormat", why = NO_FORMATTER)
    static String formattedPlainly(String format, Object[] arguments) {
        return PlainFormat.format(format, arguments);
    }

    static boolean isPlainFormat(String format, Object[] arguments) {
        return format != null && arguments != null && PlainFormat.accepts(format, arguments.length);
    }

    @RedirectInJdk(
            call = "java/lang/String.split(Ljava/lang/String;)", when = "splitsAtCharacter", why = NO_PATTERN)
    static String[]
    splitAtCharacter(StringPatch text, String separator) {
        return splitAtCharacter(text, separator, 0);
    }

    @RedirectInJdk(call = "java/lang/String.split(Ljava/lang/String;I)", when = "splitsAtCharacterWithLimit",
            why = NO_PATTERN)
    static String[]
    splitAtCharacter(StringPatch text, String separator, int limit) {
        return text.split(separator.charAt(separator.length() - 1), limit, false);
    }

    /** Whether the regular expression stands for one ASCII character. */
    static boolean splitsAtCharacter(String text, String separator) {
        if (separator != null && separator.length() == 2) {
            return separator.charAt(0) == '\\'
                    && "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~".indexOf(separator.charAt(1)) != -1;
        }
        return separator != null && separator.length() == 1 && separator.charAt(0) < 0x80
                && !"\\^$.|?*+()[{".contains(separator);
    }

    static boolean splitsAtCharacterWithLimit(String text, String separator, int limit) {
        return splitsAtCharacter(text, separator);
    }

    @Alias native String[] split(char separator, int limit, boolean withDelimiters);
}
