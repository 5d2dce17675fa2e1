package jaot.locale;

import jaot.annotation.RunTimeOnly;
import jaot.logging.ErrorStreamLogger;
import jaot.reflect.Keep;
import jaot.resources.JdkData;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sun.util.cldr.CLDRLocaleProviderAdapter;
import sun.util.locale.provider.FallbackLocaleProviderAdapter;
import sun.util.locale.provider.JRELocaleProviderAdapter;
import sun.util.locale.provider.LocaleProviderAdapter;
import sun.util.locale.provider.LocaleProviderAdapter.Type;
import sun.util.locale.provider.SPILocaleProviderAdapter;

/** The adapters to each source of locale data, and the order that java.locale.providers gives them. */
public final class Adapters {
    /** Whether the program brings locale service providers. If not, none of the code for them is compiled. */
    public static final boolean HAS_INSTALLED_PROVIDERS = findsInstalledProviders();

    private static final LocaleProviderAdapter CLDR = new CLDRLocaleProviderAdapter();
    private static final LocaleProviderAdapter JRE = new JRELocaleProviderAdapter();
    private static final LocaleProviderAdapter FALLBACK = new FallbackLocaleProviderAdapter();
    private static final LocaleProviderAdapter SPI =
            HAS_INSTALLED_PROVIDERS ? new SPILocaleProviderAdapter() : null;

    @RunTimeOnly private static volatile List<Type> preference;

    private Adapters() {}

    private static boolean findsInstalledProviders() {
        boolean found = false;
        // The JDK's adapter has a delegate for each service, and makes it by name.
        for (Class<?> nested : SPILocaleProviderAdapter.class.getDeclaredClasses()) {
            if (!nested.isInterface() && JdkData.classPathProvides(nested.getSuperclass())) {
                Keep.byName(nested);
                Keep.defaultConstructor(nested);
                found = true;
            }
        }
        return found;
    }

    /** Null for an adapter that has no providers, as the host's never has on Linux. */
    public static LocaleProviderAdapter of(Type type) {
        return switch (type) {
            case CLDR -> CLDR;
            case JRE -> JRE;
            case FALLBACK -> FALLBACK;
            case SPI -> SPI;
            case HOST -> null;
        };
    }

    public static List<Type> preference() {
        if (preference == null) {
            synchronized (Adapters.class) {
                if (preference == null) {
                    readPreference(System.getProperty("java.locale.providers", ""));
                }
            }
        }
        return preference;
    }

    private static void readPreference(String names) {
        List<Type> types = new ArrayList<>();
        String lastInvalid = null;
        boolean namesCompat = false;
        for (int start = 0, end; start < names.length(); start = end + 1) {
            end = (names + ",").indexOf(',', start);
            String name = names.substring(start, end).trim().toUpperCase(Locale.ROOT);
            Type type = findType(name);
            if (type == null) {
                lastInvalid = name;
            } else if (!types.contains(type)) {
                types.add(type);
            }
            namesCompat |= type == Type.JRE || name.equals("COMPAT");
        }
        if (types.isEmpty()) {
            types.add(Type.CLDR);
        }
        types.add(Type.FALLBACK);
        // Set before any complaint below, because a log handler formats dates and so reads it.
        preference = types;
        if (lastInvalid != null) {
            complain(Level.INFO, "Invalid locale provider adapter \"" + lastInvalid + "\" ignored.");
        }
        if (namesCompat) {
            complain(Level.WARNING, "COMPAT locale provider has been removed");
        }
    }

    private static void complain(Level level, String message) {
        ErrorStreamLogger.unlessProgramLogs(LocaleProviderAdapter.class.getName()).log(level, message);
    }

    private static Type findType(String name) {
        for (Type type : Type.values()) {
            if (type.name().equals(name)) {
                return type;
            }
        }
        return null;
    }
}
