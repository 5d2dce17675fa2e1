package jaot.locale;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.util.List;
import java.util.Locale;

@Patch(name = "sun.util.resources.LocaleData$LocaleDataStrategy")
final class LocaleDataStrategyAlias {
    @Alias static LocaleDataStrategyAlias INSTANCE;

    @Alias native List<Locale> getCandidateLocales(String baseName, Locale locale);
}
