package sun.util.locale.provider;

import jaot.annotation.Alias;
import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.locale.Adapters;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import sun.util.locale.provider.LocaleProviderAdapter.Type;

@Patch(LocaleProviderAdapter.class)
final class LocaleProviderAdapterPatch {
    @Alias static ConcurrentMap<Class<?>, ConcurrentMap<Locale, LocaleProviderAdapter>> adapterCache;

    @Named("<clinit>")
    @Replace("The order of the adapters is read on first use, so that they can be in the image.")
    static void initialize() {
        adapterCache = new ConcurrentHashMap<>();
    }

    @Replace("The initialiser no longer sets it.")
    static List<Type> getAdapterPreference() {
        return Adapters.preference();
    }

    @Replace("The JDK makes the adapters by reflection.")
    static LocaleProviderAdapter forType(Type type) {
        return Adapters.of(type);
    }
}
