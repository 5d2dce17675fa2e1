package jaot.locale;

import jaot.resources.JdkData;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.access.JavaUtilResourceBundleAccess;
import jdk.internal.access.SharedSecrets;
import sun.util.locale.provider.LocaleProviderAdapter.Type;
import sun.util.resources.LocaleDataPatch.LocaleDataStrategyPatch;
import sun.util.resources.OpenListResourceBundle;

/** The JDK's bundles of one name, such as LocaleNames, for all locales. Each is unpacked when asked for. */
public class BundleFamily {
    private static final JavaUtilResourceBundleAccess ACCESS =
            SharedSecrets.getJavaUtilResourceBundleAccess();
    private static final String CLDR_PREFIX = "cldr";

    private final String name;
    private final boolean isTextResource;
    /** Sorted. "cldr_de_AT" is the short name of a bundle from CLDR, and "_ja" that of another. */
    private final String[] shortNames;
    /** A block for each short name, and then the keys. */
    private final byte[] series;

    private volatile List<String> keys;
    private final Map<String, SoftReference<ResourceBundle>> byShortName = new ConcurrentHashMap<>();
    private final Map<Request, SoftReference<ResourceBundle>> byRequest = new ConcurrentHashMap<>();

    private record Request(Type type, Locale locale) {}

    BundleFamily(String name) {
        this(name, ".*", true);
    }

    /** For build time only. {@link JdkData#packBundles} explains the last two parameters. */
    BundleFamily(String name, String keyPattern, boolean keepsMatches) {
        this.name = name;
        SortedMap<String, String> paths = new TreeMap<>();
        for (String module : List.of("java.base", "jdk.localedata")) {
            for (String path : JdkData.list(module, "/" + name)) {
                String ending = path.substring(path.lastIndexOf('/') + 1 + name.length());
                boolean isWanted =
                        module.equals("java.base")
                                ? ending.equals(".class") || ending.startsWith("_")
                                : ending.startsWith("_")
                                          && LanguageChoice.includes(withoutExtension(ending).substring(1));
                if (isWanted) {
                    String prefix = path.contains("/cldr/") ? CLDR_PREFIX : "";
                    // Families share most of their short names.
                    paths.put((prefix + withoutExtension(ending)).intern(), path);
                }
            }
        }
        isTextResource = paths.get(paths.firstKey()).contains("/text/");
        shortNames = paths.keySet().toArray(new String[0]);
        series = JdkData.packBundles(paths.values().toArray(new String[0]), keyPattern, keepsMatches);
    }

    private static String withoutExtension(String file) {
        return file.substring(0, file.lastIndexOf('.'));
    }

    /** Makes a bundle of the class that the JDK's callers expect. */
    ResourceBundle newBundle(Type type, Object[][] contents) {
        return new OpenListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return contents;
            }
        };
    }

    /** The locales whose bundles make up the answer, the most specific first. */
    List<Locale> candidates(String baseName, Locale locale) {
        return LocaleDataStrategyPatch.INSTANCE.getCandidateLocales(baseName, locale);
    }

    /** The bundle of the locale, with its chain of parents. */
    public final ResourceBundle get(Type type, Locale locale) {
        Request request = new Request(type, Objects.requireNonNull(locale));
        ResourceBundle bundle = dereference(byRequest.get(request));
        if (bundle != null) {
            return bundle;
        }
        String baseName = (isTextResource ? type.getTextResourcesPackage() : type.getUtilResourcesPackage())
                          + "." + name;
        List<Locale> candidates = candidates(baseName, locale);
        for (int i = candidates.size() - 1; i >= 0; i--) {
            bundle = extend(bundle, type, candidates.get(i));
        }
        if (bundle == null) {
            throw new MissingResourceException(
                    "Can't find bundle for base name " + baseName + ", locale " + locale,
                    baseName + "_" + locale, "");
        }
        byRequest.put(request, new SoftReference<>(bundle));
        return bundle;
    }

    /** Returns the parent if the locale has no bundle of its own. */
    public final ResourceBundle extend(ResourceBundle parent, Type type, Locale locale) {
        int block = findBlock(type == Type.CLDR ? CLDR_PREFIX : "", locale);
        if (block < 0) {
            return parent;
        }
        String shortName = shortNames[block];
        ResourceBundle bundle = dereference(byShortName.get(shortName));
        if (bundle != null && ACCESS.getParent(bundle) == parent) {
            return bundle;
        }
        if (keys == null) {
            keys = new BlockReader(series, shortNames.length).readKeys();
        }
        bundle = newBundle(type, new BlockReader(series, block).readContents(keys));
        ACCESS.setParent(bundle, parent);
        ACCESS.setLocale(bundle, locale);
        byShortName.put(shortName, new SoftReference<>(bundle));
        return bundle;
    }

    /** Negative if there is none. */
    private int findBlock(String prefix, Locale locale) {
        String shortName = ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT)
                                   .toBundleName(prefix, locale);
        String language = locale.getLanguage();
        int block = Arrays.binarySearch(shortNames, shortName);
        if (block >= 0 || language.isEmpty()) {
            return block;
        }
        String rest = shortName.substring(prefix.length() + 1 + language.length());
        return Arrays.binarySearch(shortNames, prefix + "_" + LanguageChoice.otherCodeOf(language) + rest);
    }

    private static ResourceBundle dereference(SoftReference<ResourceBundle> reference) {
        return reference == null ? null : reference.get();
    }
}
