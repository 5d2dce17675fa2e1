package jaot.posix;

import jaot.annotation.CFunction;
import jaot.annotation.RunTimeOnly;
import sun.nio.cs.ISO_8859_1;

/** A C locale, language[_COUNTRY][.encoding][@modifier], in Java's terms. A part that it lacks is null. */
public final class MachineLocale {
    @RunTimeOnly private static String encoding;

    public final String language;
    public final String country;
    public final String script;
    public final String variant;

    private MachineLocale(String name) {
        if (name.equals("C") || name.equals("POSIX")) {
            name = "en_US";
        }
        String modifier = after(name, '@');
        String place = before(before(name, '@'), '.');
        String code = before(place, '_');
        language = code.equals("C") || code.equals("POSIX") ? "en" : code;
        country = after(place, '_');
        script = modifier == null ? null : scriptOf(modifier);
        variant = "nynorsk".equals(modifier) ? "NY" : null;
    }

    /** Takes the locale from the environment. No text of the system can be converted before this. */
    public static void adopt() {
        String name = new String(Memory.stringAt(adoptLocale()), ISO_8859_1.INSTANCE);
        // Java has a charset of its own for glibc's variety of EUC-JP.
        encoding = name.equals("EUC-JP") ? "EUC-JP-LINUX" : name;
        PlatformText.useEncoding(encoding);
    }

    public static String encoding() {
        return encoding;
    }

    public static MachineLocale forDisplay() {
        return new MachineLocale(PlatformText.fromC(displayLocale()));
    }

    public static MachineLocale forFormats() {
        return new MachineLocale(PlatformText.fromC(formatLocale()));
    }

    private static String scriptOf(String modifier) {
        return switch (modifier) {
            case "arabic" -> "Arab";
            case "cyrillic" -> "Cyrl";
            case "devanagari" -> "Deva";
            case "latin", "iqtelif" -> "Latn";
            default -> null;
        };
    }

    private static String before(String text, char separator) {
        int index = text.indexOf(separator);
        return index == -1 ? text : text.substring(0, index);
    }

    private static String after(String text, char separator) {
        int index = text.indexOf(separator);
        return index == -1 ? null : text.substring(index + 1);
    }

    @CFunction("jaot_adopt_locale") private static native long adoptLocale();

    @CFunction("jaot_display_locale") private static native long displayLocale();

    @CFunction("jaot_format_locale") private static native long formatLocale();
}
