package sun.util.locale.provider;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.locale.LanguageTags;
import java.util.Set;

/** The adapter takes its lists of locales from {@link LanguageTags}. */
@Patch(JRELocaleProviderAdapter.class)
final class JRELocaleProviderAdapterPatch {
    @Replace("The JDK finds the list through a ServiceLoader, and splits it.")
    Set<String> createLanguageTagSet(String category) {
        return LanguageTags.legacy(category);
    }

    @Replace("The JDK finds the list through a ServiceLoader, and splits it.")
    static String createSupportedLocaleString(String category) {
        return LanguageTags.legacyText(category);
    }
}
