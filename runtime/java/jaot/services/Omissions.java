package jaot.services;

import java.lang.module.ModuleDescriptor;
import java.util.List;
import jdk.internal.access.SharedSecrets;
import jdk.internal.loader.BootLoader;
import jdk.internal.module.ServicesCatalog;

/**
 * Takes providers out of the catalogs of the modules, at build time. The compiler edits the lists of the
 * class path.
 */
final class Omissions {
    private Omissions() {}

    static void omitService(String name) {
        omit(name, null);
    }

    static void omitProvider(String name) {
        omit(null, name);
    }

    private static void omit(String service, String provider) {
        ServicesCatalog layer = SharedSecrets.getJavaLangAccess().getServicesCatalog(ModuleLayer.boot());
        for (Module module : ModuleLayer.boot().modules()) {
            ClassLoader loader = module.getClassLoader();
            ServicesCatalog own = loader == null ? BootLoader.getServicesCatalog()
                                                 : ServicesCatalog.getServicesCatalogOrNull(loader);
            for (ModuleDescriptor.Provides provides : module.getDescriptor().provides()) {
                for (String each : provides.providers()) {
                    if (provides.service().equals(service) || each.equals(provider)) {
                        remove(layer, provides.service(), each);
                        remove(own, provides.service(), each);
                    }
                }
            }
        }
    }

    private static void remove(ServicesCatalog catalog, String service, String provider) {
        List<ServicesCatalog.ServiceProvider> listed =
                catalog == null ? List.of() : catalog.findServices(service);
        for (int i = listed.size() - 1; i >= 0; i--) {
            if (listed.get(i).providerName().equals(provider)) {
                listed.remove(i);
            }
        }
    }
}
