package jaot.locale;

import jaot.resources.JdkData;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.ResourceBundle;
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
    /** By short name: "cldr_de_AT" for a bundle from CLDR, "_ja" for another. */
    private final Map<String, byte[]> blocks;
    private final byte[] keyBlock;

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
        List<String> paths = new ArrayList<>();
        List<String> shortNames = new ArrayList<>();
        for (String module : List.of("java.base", "jdk.localedata")) {
            for (String path : JdkData.list(module, "/" + name)) {
                String ending = path.substring(path.lastIndexOf('/') + 1 + name.length());
                boolean isWanted =
                        module.equals("java.base")
                                ? ending.equals(".class") || ending.startsWith("_")
                                : ending.startsWith("_")
                                          && LanguageChoice.includes(withoutExtension(ending).substring(1));
                if (isWanted) {
                    paths.add(path);
                    shortNames.add((path.contains("/cldr/") ? CLDR_PREFIX : "") + withoutExtension(ending));
                }
            }
        }
        isTextResource = paths.getFirst().contains("/text/");
        byte[][] packed = JdkData.packBundles(paths.toArray(new String[0]), keyPattern, keepsMatches);
        blocks = new HashMap<>();
        for (int i = 0; i < shortNames.size(); i++) {
            blocks.put(shortNames.get(i), packed[i]);
        }
        keyBlock = packed[shortNames.size()];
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
        String shortName = findShortName(type == Type.CLDR ? CLDR_PREFIX : "", locale);
        if (shortName == null) {
            return parent;
        }
        ResourceBundle bundle = dereference(byShortName.get(shortName));
        if (bundle != null && ACCESS.getParent(bundle) == parent) {
            return bundle;
        }
        if (keys == null) {
            keys = new BlockReader(keyBlock).readKeys();
        }
        bundle = newBundle(type, new BlockReader(blocks.get(shortName)).readContents(keys));
        ACCESS.setParent(bundle, parent);
        ACCESS.setLocale(bundle, locale);
        byShortName.put(shortName, new SoftReference<>(bundle));
        return bundle;
    }

    private String findShortName(String prefix, Locale locale) {
        String shortName = ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT)
                                   .toBundleName(prefix, locale);
        String language = locale.getLanguage();
        if (!blocks.containsKey(shortName) && !language.isEmpty()) {
            shortName = prefix + "_" + LanguageChoice.otherCodeOf(language)
                        + shortName.substring(prefix.length() + 1 + language.length());
        }
        return blocks.containsKey(shortName) ? shortName : null;
    }

    private static ResourceBundle dereference(SoftReference<ResourceBundle> reference) {
        return reference == null ? null : reference.get();
    }
}
