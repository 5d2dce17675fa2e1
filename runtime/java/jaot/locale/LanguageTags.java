package jaot.locale;

import jaot.resources.JdkData;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sun.util.cldr.CLDRBaseLocaleDataMetaInfo;
import sun.util.locale.provider.BaseLocaleDataMetaInfo;
import sun.util.locale.provider.LocaleDataMetaInfo;

/** The locales that the JDK's adapters support. The JDK asks a ServiceLoader, at each start. */
public final class LanguageTags {
    private static final String ALL_CATEGORIES = "AvailableLocales";

    public static final Set<String> CLDR = split(join(new CLDRBaseLocaleDataMetaInfo(),
            JdkData.instantiate("sun.util.resources.cldr.provider.CLDRLocaleDataMetaInfo"), ALL_CATEGORIES));

    private static final Map<String, String> LEGACY_TEXTS = new HashMap<>();
    private static final Map<String, Set<String>> LEGACY_SETS = new HashMap<>();

    static {
        Object extended = JdkData.instantiate("sun.util.resources.provider.NonBaseLocaleDataMetaInfo");
        for (String category :
                List.of(ALL_CATEGORIES, "BreakIteratorInfo", "BreakIteratorRules", "CalendarData",
                        "CollationData", "CurrencyNames", "FormatData", "LocaleNames", "TimeZoneNames")) {
            String text = join(new BaseLocaleDataMetaInfo(), extended, category);
            LEGACY_TEXTS.put(category, text);
            LEGACY_SETS.put(category, split(text));
        }
    }

    private LanguageTags() {}

    /** For the data that does not come from CLDR. */
    public static Set<String> legacy(String category) {
        return LEGACY_SETS.getOrDefault(category, Set.of());
    }

    /** The same tags, separated by spaces. */
    public static String legacyText(String category) {
        return LEGACY_TEXTS.getOrDefault(category, "");
    }

    private static String join(LocaleDataMetaInfo base, Object extended, String category) {
        StringBuilder text = new StringBuilder(base.availableLanguageTags(category));
        if (extended instanceof LocaleDataMetaInfo more) {
            for (String tag : more.availableLanguageTags(category).split(" ")) {
                if (LanguageChoice.includes(tag)) {
                    text.append(' ').append(tag);
                }
            }
        }
        return text.toString();
    }

    /** A leading space gives the empty tag, which stands for the root locale. */
    private static Set<String> split(String text) {
        return Set.copyOf(Arrays.asList(text.split(" ")));
    }
}
