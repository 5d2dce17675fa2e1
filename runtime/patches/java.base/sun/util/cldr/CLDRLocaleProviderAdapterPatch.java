package sun.util.cldr;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.locale.LanguageTags;
import java.util.Set;
import sun.util.locale.provider.JRELocaleProviderAdapter;

/** The adapter takes its lists of locales from {@link LanguageTags}. */
@Patch(CLDRLocaleProviderAdapter.class)
final class CLDRLocaleProviderAdapterPatch extends JRELocaleProviderAdapter {
    @Replace("The JDK finds the list through a ServiceLoader, and splits it.")
    CLDRLocaleProviderAdapterPatch() {}

    @Override
    @Replace("The JDK finds the list through a ServiceLoader, and splits it.")
    protected Set<String> createLanguageTagSet(String category) {
        return LanguageTags.CLDR;
    }
}
