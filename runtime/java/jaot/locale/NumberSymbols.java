package jaot.locale;

import jaot.annotation.RunTimeOnly;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import sun.util.locale.provider.CalendarDataUtility;
import sun.util.locale.provider.JRELocaleProviderAdapter;
import sun.util.locale.provider.LocaleProviderAdapter;

/** What Formatter needs of a locale. DecimalFormat and its symbols would bring all currencies with them. */
public final class NumberSymbols {
    private static final NumberSymbols UNLOCALIZED = new NumberSymbols(null, '0', '.', ',', '-');

    @RunTimeOnly private static NumberSymbols latest;

    private final Locale locale;
    public final char zero;
    public final char decimalSeparator;
    public final char groupingSeparator;
    public final char minus;

    private NumberSymbols(
            Locale locale, char zero, char decimalSeparator, char groupingSeparator, char minus) {
        this.locale = locale;
        this.zero = zero;
        this.decimalSeparator = decimalSeparator;
        this.groupingSeparator = groupingSeparator;
        this.minus = minus;
    }

    /** Null means no localisation. */
    public static NumberSymbols of(Locale locale) {
        if (locale == null) {
            return UNLOCALIZED;
        }
        NumberSymbols symbols = latest;
        if (symbols == null || !symbols.locale.equals(locale)) {
            latest = symbols = load(locale);
        }
        return symbols;
    }

    private static NumberSymbols load(Locale locale) {
        if (Adapters.HAS_INSTALLED_PROVIDERS) {
            DecimalFormatSymbols full = DecimalFormatSymbols.getInstance(locale);
            return new NumberSymbols(locale, full.getZeroDigit(), full.getDecimalSeparator(),
                    full.getGroupingSeparator(), full.getMinusSign());
        }
        Locale region = withRegionOverride(locale);
        String[] elements =
                (String[])adapterFor(region).getLocaleResources(region).getDecimalFormatSymbolsData()[0];
        return new NumberSymbols(locale, elements[4].charAt(0), elements[0].charAt(0), elements[1].charAt(0),
                minusIn(elements[6]));
    }

    /**
     * The first adapter with data for the locale, or else for the nearest one. Asking providers makes them
     * all.
     */
    private static LocaleProviderAdapter adapterFor(Locale locale) {
        List<Locale> nearest = new ArrayList<>(List.of(locale));
        nearest.addAll(ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT)
                        .getCandidateLocales("", locale));
        for (Locale candidate : nearest) {
            for (LocaleProviderAdapter.Type type : Adapters.preference()) {
                if (Adapters.of(type) instanceof JRELocaleProviderAdapter adapter
                        && adapter.isSupportedProviderLocale(
                                candidate, adapter.getLanguageTagSet("FormatData"))) {
                    return adapter;
                }
            }
        }
        return Adapters.of(LocaleProviderAdapter.Type.FALLBACK);
    }

    private static Locale withRegionOverride(Locale locale) {
        return locale.getUnicodeLocaleType("nu") == null ? CalendarDataUtility.findRegionOverride(locale)
                                                         : locale;
    }

    /** The sign may come with marks for the direction of writing. */
    private static char minusIn(String text) {
        for (char c : text.toCharArray()) {
            if (Character.getType(c) != Character.FORMAT) {
                return c;
            }
        }
        return '-';
    }

    /** The digits in each group, or zero if the locale does not group them. */
    public int groupSize() {
        if (locale == null) {
            return 3;
        }
        String pattern =
                adapterFor(locale).getLocaleResources(withRegionOverride(locale)).getNumberPatterns()[0];
        int end = 0;
        while (end < pattern.length() && ".;".indexOf(pattern.charAt(end)) == -1) {
            end++;
        }
        int separator = pattern.lastIndexOf(',', end);
        return separator == -1 ? 0 : end - separator - 1;
    }
}
