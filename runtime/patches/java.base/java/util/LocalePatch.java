package java.util;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.annotation.RunTimeOnly;
import jaot.gates.LocaleZones;
import jaot.reflect.LeftOutError;
import sun.util.locale.provider.TimeZoneNameUtility;

@Patch(Locale.class)
final class LocalePatch {
    @Alias @RunTimeOnly static volatile Locale defaultLocale;
    @Alias @RunTimeOnly static volatile Locale defaultDisplayLocale;
    @Alias @RunTimeOnly static volatile Locale defaultFormatLocale;

    // Finds the default locale on first use, so that Locale and its constants can be in the image.

    @Replace("The initialiser calls this at build time, when there is no default.")
    static Locale initDefault() {
        return null;
    }

    @Original("initDefault") static native Locale localeFromProperties();

    @Replace("The default may not have been found yet.")
    static Locale initDefault(Locale.Category category) {
        getDefault();
        return localeFromProperties(category);
    }

    @Original("initDefault") static native Locale localeFromProperties(Locale.Category category);

    @Replace("The default may not have been found yet.")
    static Locale getDefault() {
        if (defaultLocale == null) {
            synchronized (Locale.class) {
                if (defaultLocale == null) {
                    defaultLocale = localeFromProperties();
                }
            }
        }
        return defaultLocale;
    }

    @Redirect(call = "sun/util/locale/provider/TimeZoneNameUtility.retrieveGenericDisplayName",
            why = "DecimalFormat.toString names its locale, and that would bring all time zones.")
    static String
    nameZoneIfUsed(String id, int style, Locale locale) {
        if (!LocaleZones.areNamed) {
            throw new LeftOutError("the names of time zones", "java.util.Locale");
        }
        return TimeZoneNameUtility.retrieveGenericDisplayName(id, style, locale);
    }
}
