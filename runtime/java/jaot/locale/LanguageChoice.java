package jaot.locale;

import jaot.resources.JdkData;
import jaot.text.Ascii;
import java.util.HashSet;
import java.util.Set;
import sun.util.cldr.CLDRBaseLocaleDataMetaInfo;

/** The languages that --locales names. For build time only. */
final class LanguageChoice {
    /** Empty for all. */
    private static final Set<String> CHOSEN = new HashSet<>();

    private LanguageChoice() {}

    /** Chooses all locales of the tag's language. Returns false if the JDK has none. */
    static boolean add(String tag) {
        CLDRBaseLocaleDataMetaInfo cldr = new CLDRBaseLocaleDataMetaInfo();
        String code = Ascii.toLowerCase(languageOf(tag));
        String language = languageOf(cldr.getLanguageAliasMap().getOrDefault(code, code));
        if (JdkData.list("jdk.localedata", "/FormatData_" + language + ".").length == 0
                && JdkData.list("jdk.localedata", "/FormatData_" + language + "_").length == 0
                && !language.equals("en")) {
            return false;
        }
        CHOSEN.add(language);
        // Some locales inherit from another language, as Hindi in Latin script does from English.
        cldr.parentLocales().forEach((parent, children) -> {
            for (String child : children) {
                if (languageOf(child).equals(language)) {
                    CHOSEN.add(parent.getLanguage());
                }
            }
        });
        if (CHOSEN.contains("no")) {
            CHOSEN.add("nb");
        }
        return true;
    }

    /** Takes a language tag or the end of a bundle's name. */
    static boolean includes(String locale) {
        if (CHOSEN.isEmpty()) {
            return true;
        }
        String language = languageOf(locale);
        return CHOSEN.contains(language) || CHOSEN.contains(otherCodeOf(language));
    }

    /** Three languages have changed their code, and some bundles have the old one. */
    static String otherCodeOf(String language) {
        return switch (language) {
            case "he" -> "iw";
            case "iw" -> "he";
            case "id" -> "in";
            case "in" -> "id";
            case "yi" -> "ji";
            case "ji" -> "yi";
            default -> language;
        };
    }

    private static String languageOf(String locale) {
        int end = locale.replace('_', '-').indexOf('-');
        return end == -1 ? locale : locale.substring(0, end);
    }
}
