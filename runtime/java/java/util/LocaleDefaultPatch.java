package java.util;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.RunTimeOnly;

/** Finds the default locale on first use, so that Locale and its constants can be in the image. */
@Patch(Locale.class)
final class LocaleDefaultPatch {
    @Alias @RunTimeOnly static volatile Locale defaultLocale;
    @Alias @RunTimeOnly static volatile Locale defaultDisplayLocale;
    @Alias @RunTimeOnly static volatile Locale defaultFormatLocale;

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
}
