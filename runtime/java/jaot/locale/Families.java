package jaot.locale;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import sun.util.locale.provider.LocaleProviderAdapter.Type;
import sun.util.resources.ParallelListResourceBundle;
import sun.util.resources.TimeZoneNamesBundle;

/** A holder for each family of bundles, so that a program carries only those that it can read. */
public final class Families {
    /** What every use of a number format reads. It is a small part of FormatData. */
    private static final String NUMBER_KEYS = "(^|\\.)Number(Elements|Patterns)$|^DefaultNumberingSystem$";

    private Families() {}

    public interface Numbers {
        BundleFamily FAMILY = new BundleFamily("FormatData", NUMBER_KEYS, true);
    }

    public interface OtherFormats {
        BundleFamily FAMILY = new BundleFamily("FormatData", NUMBER_KEYS, false) {
            @Override
            ResourceBundle newBundle(Type type, Object[][] contents) {
                return type == Type.CLDR ? super.newBundle(type, contents)
                                         : new ParallelListResourceBundle() {
                                               @Override
                                               protected Object[][] getContents() {
                                                   return contents;
                                               }
                                           };
            }
        };
    }

    public interface JavaTimeSupplement {
        BundleFamily FAMILY = new BundleFamily("JavaTimeSupplementary");
    }

    public interface Calendars {
        BundleFamily FAMILY = new BundleFamily("CalendarData");
    }

    public interface CurrencyNames {
        BundleFamily FAMILY = new BundleFamily("CurrencyNames");
    }

    public interface LocaleNames {
        BundleFamily FAMILY = new BundleFamily("LocaleNames");
    }

    public interface ZoneNames {
        BundleFamily FAMILY = new BundleFamily("TimeZoneNames") {
            @Override
            ResourceBundle newBundle(Type type, Object[][] contents) {
                return new TimeZoneNamesBundle() {
                    @Override
                    protected Object[][] getContents() {
                        return contents;
                    }
                };
            }
        };
    }

    public interface BreakIterators {
        BundleFamily FAMILY = new BundleFamily("BreakIteratorInfo");
    }

    public interface Collations {
        BundleFamily FAMILY = new BundleFamily("CollationData") {
            /** The bundle for Hong Kong is empty, and its constructor makes Taiwan's its parent. */
            @Override
            List<Locale> candidates(String baseName, Locale locale) {
                List<Locale> usual = super.candidates(baseName, locale);
                return usual.contains(Locale.of("zh", "HK")) ? super.candidates(baseName, Locale.TAIWAN)
                                                             : usual;
            }
        };
    }
}
