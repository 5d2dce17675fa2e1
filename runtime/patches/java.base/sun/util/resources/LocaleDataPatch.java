package sun.util.resources;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.locale.Families;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import sun.util.locale.provider.LocaleProviderAdapter;

@Patch(LocaleData.class)
public final class LocaleDataPatch {
    private static final String REASON = "The contents of the bundles are embedded, and not their classes.";

    @Alias LocaleProviderAdapter.Type type;

    @Replace(REASON)
    ResourceBundle getNumberFormatData(Locale locale) {
        return Families.Numbers.FAMILY.get(type, locale);
    }

    @Replace(REASON)
    ResourceBundle getDateFormatData(Locale locale) {
        return Families.OtherFormats.FAMILY.get(type, locale);
    }

    @Replace(REASON)
    static OpenListResourceBundle getSupplementary(String baseName, Locale locale) {
        return (OpenListResourceBundle)Families.JavaTimeSupplement.FAMILY.extend(
                null, LocaleProviderAdapter.Type.JRE, locale);
    }

    @Replace(REASON)
    ResourceBundle getCalendarData(Locale locale) {
        return Families.Calendars.FAMILY.get(type, locale);
    }

    @Replace(REASON)
    OpenListResourceBundle getCurrencyNames(Locale locale) {
        return (OpenListResourceBundle)Families.CurrencyNames.FAMILY.get(type, locale);
    }

    @Replace(REASON)
    OpenListResourceBundle getLocaleNames(Locale locale) {
        return (OpenListResourceBundle)Families.LocaleNames.FAMILY.get(type, locale);
    }

    @Replace(REASON)
    TimeZoneNamesBundle getTimeZoneNames(Locale locale) {
        return (TimeZoneNamesBundle)Families.ZoneNames.FAMILY.get(type, locale);
    }

    @Replace(REASON)
    ResourceBundle getBreakIteratorInfo(Locale locale) {
        return Families.BreakIterators.FAMILY.get(type, locale);
    }

    @Replace(REASON)
    ResourceBundle getCollationData(Locale locale) {
        return Families.Collations.FAMILY.get(type, locale);
    }

    @Patch(name = "sun.util.resources.LocaleData$LocaleDataStrategy")
    public static final class LocaleDataStrategyPatch {
        @Alias public static LocaleDataStrategyPatch INSTANCE;

        @Alias public native List<Locale> getCandidateLocales(String baseName, Locale locale);
    }
}
