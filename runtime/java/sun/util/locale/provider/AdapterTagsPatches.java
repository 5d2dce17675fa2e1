package sun.util.locale.provider;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.locale.LanguageTags;
import java.util.Set;
import sun.util.cldr.CLDRLocaleProviderAdapter;

/** The adapters take their lists of locales from {@link LanguageTags}. */
final class AdapterTagsPatches {
    private static final String REASON = "The JDK finds the list through a ServiceLoader, and splits it.";

    private AdapterTagsPatches() {}

    @Patch(JRELocaleProviderAdapter.class)
    static final class Legacy {
        @Replace(REASON)
        Set<String> createLanguageTagSet(String category) {
            return LanguageTags.legacy(category);
        }

        @Replace(REASON)
        static String createSupportedLocaleString(String category) {
            return LanguageTags.legacyText(category);
        }
    }

    @Patch(CLDRLocaleProviderAdapter.class)
    static final class Cldr extends JRELocaleProviderAdapter {
        @Replace(REASON)
        Cldr() {}

        @Override
        @Replace(REASON)
        protected Set<String> createLanguageTagSet(String category) {
            return LanguageTags.CLDR;
        }
    }
}
