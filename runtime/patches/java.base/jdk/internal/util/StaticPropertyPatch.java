package jdk.internal.util;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.annotation.RunTimeOnly;
import java.util.Properties;

/**
 * The class is initialised at build time with blanks, because BaseLocale asks it for a switch and the image
 * holds locales. The launcher fills in the real values, and an initialiser that reads one waits for them.
 */
@Patch(StaticProperty.class)
public final class StaticPropertyPatch {
    @Alias @RunTimeOnly static String JAVA_HOME;
    @Alias @RunTimeOnly static String USER_HOME;
    @Alias @RunTimeOnly static String USER_DIR;
    @Alias @RunTimeOnly static String USER_NAME;
    @Alias @RunTimeOnly static String JAVA_LIBRARY_PATH;
    @Alias @RunTimeOnly static String SUN_BOOT_LIBRARY_PATH;
    @Alias @RunTimeOnly static String JDK_SERIAL_FILTER;
    @Alias @RunTimeOnly static String JDK_SERIAL_FILTER_FACTORY;
    @Alias @RunTimeOnly static String JAVA_IO_TMPDIR;
    @Alias @RunTimeOnly static String NATIVE_ENCODING;
    @Alias @RunTimeOnly static String FILE_ENCODING;
    @Alias @RunTimeOnly static String JAVA_PROPERTIES_DATE;
    @Alias @RunTimeOnly static String SUN_JNU_ENCODING;
    @Alias @RunTimeOnly static String OS_NAME;
    @Alias @RunTimeOnly static String OS_ARCH;
    @Alias @RunTimeOnly static String OS_VERSION;

    @Alias @Reset static String JAVA_LOCALE_USE_OLD_ISO_CODES;

    // The initialiser reads these back. Only Locale uses them, and its default already waits for run time.
    @Alias @Reset static String USER_LANGUAGE;
    @Alias @Reset static String USER_LANGUAGE_DISPLAY;
    @Alias @Reset static String USER_LANGUAGE_FORMAT;
    @Alias @Reset static String USER_SCRIPT;
    @Alias @Reset static String USER_SCRIPT_DISPLAY;
    @Alias @Reset static String USER_SCRIPT_FORMAT;
    @Alias @Reset static String USER_COUNTRY;
    @Alias @Reset static String USER_COUNTRY_DISPLAY;
    @Alias @Reset static String USER_COUNTRY_FORMAT;
    @Alias @Reset static String USER_VARIANT;
    @Alias @Reset static String USER_VARIANT_DISPLAY;
    @Alias @Reset static String USER_VARIANT_FORMAT;
    @Alias @Reset static String USER_EXTENSIONS;
    @Alias @Reset static String USER_EXTENSIONS_DISPLAY;
    @Alias @Reset static String USER_EXTENSIONS_FORMAT;
    @Alias @Reset static String USER_REGION;

    @Replace("Reading a property would make the class wait for run time.")
    static String getProperty(Properties properties, String key) {
        return Intrinsics.isBuildTime() ? "" : properties.getProperty(key);
    }

    @Replace("Reading a property would make the class wait for run time.")
    static String getProperty(Properties properties, String key, String fallback) {
        return Intrinsics.isBuildTime() ? fallback : properties.getProperty(key, fallback);
    }

    /** Runs before the program can change a property. */
    public static void capture(Properties properties) {
        JAVA_HOME = properties.getProperty("java.home");
        USER_HOME = properties.getProperty("user.home");
        USER_DIR = properties.getProperty("user.dir");
        USER_NAME = properties.getProperty("user.name");
        JAVA_LIBRARY_PATH = properties.getProperty("java.library.path");
        SUN_BOOT_LIBRARY_PATH = properties.getProperty("sun.boot.library.path");
        JDK_SERIAL_FILTER = properties.getProperty("jdk.serialFilter");
        JDK_SERIAL_FILTER_FACTORY = properties.getProperty("jdk.serialFilterFactory");
        JAVA_IO_TMPDIR = properties.getProperty("java.io.tmpdir");
        NATIVE_ENCODING = properties.getProperty("native.encoding");
        FILE_ENCODING = properties.getProperty("file.encoding");
        JAVA_PROPERTIES_DATE = properties.getProperty("java.properties.date");
        SUN_JNU_ENCODING = properties.getProperty("sun.jnu.encoding");
        OS_NAME = properties.getProperty("os.name");
        OS_ARCH = properties.getProperty("os.arch");
        OS_VERSION = properties.getProperty("os.version");
        JAVA_LOCALE_USE_OLD_ISO_CODES = properties.getProperty("java.locale.useOldISOCodes", "");
        captureDefaultLocale(properties);
        captureLocaleCategories(properties);
    }

    private static void captureDefaultLocale(Properties properties) {
        USER_LANGUAGE = properties.getProperty("user.language", "en");
        USER_EXTENSIONS = properties.getProperty("user.extensions", "");
        USER_REGION = properties.getProperty("user.region", "");
        if (USER_REGION.isEmpty()) {
            USER_SCRIPT = properties.getProperty("user.script", "");
            USER_COUNTRY = properties.getProperty("user.country", "");
            USER_VARIANT = properties.getProperty("user.variant", "");
            return;
        }
        // The older user.region, COUNTRY[_variant], overrides all three.
        int separator = USER_REGION.indexOf('_');
        USER_SCRIPT = "";
        USER_COUNTRY = separator == -1 ? USER_REGION : USER_REGION.substring(0, separator);
        USER_VARIANT = separator == -1 ? "" : USER_REGION.substring(separator + 1);
    }

    private static void captureLocaleCategories(Properties properties) {
        USER_LANGUAGE_DISPLAY = properties.getProperty("user.language.display", USER_LANGUAGE);
        USER_SCRIPT_DISPLAY = properties.getProperty("user.script.display", USER_SCRIPT);
        USER_COUNTRY_DISPLAY = properties.getProperty("user.country.display", USER_COUNTRY);
        USER_VARIANT_DISPLAY = properties.getProperty("user.variant.display", USER_VARIANT);
        USER_EXTENSIONS_DISPLAY = properties.getProperty("user.extensions.display", USER_EXTENSIONS);
        USER_LANGUAGE_FORMAT = properties.getProperty("user.language.format", USER_LANGUAGE);
        USER_SCRIPT_FORMAT = properties.getProperty("user.script.format", USER_SCRIPT);
        USER_COUNTRY_FORMAT = properties.getProperty("user.country.format", USER_COUNTRY);
        USER_VARIANT_FORMAT = properties.getProperty("user.variant.format", USER_VARIANT);
        USER_EXTENSIONS_FORMAT = properties.getProperty("user.extensions.format", USER_EXTENSIONS);
    }
}
