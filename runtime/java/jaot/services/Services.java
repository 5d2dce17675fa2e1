package jaot.services;

import jaot.abi.Intrinsics;
import jaot.reflect.ClassNames;
import jaot.reflect.Keep;
import jaot.reflect.LeftOutError;
import jaot.resources.RunTimeFolder;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jdk.internal.access.SharedSecrets;
import jdk.internal.loader.BootLoader;
import jdk.internal.loader.ClassLoaders;
import jdk.internal.module.ServicesCatalog;

/** The providers of each service that the program can load. They are found at build time. */
final class Services {
    /** The sorted hashes of the names of all services that have a list of providers, even an empty one. */
    private static final int[] PROVIDED = hashProvidedServices();

    /** The head of the list of services whose providers are in the image. It grows only at build time. */
    private static Services kept;

    private final Class<?> service;
    private final ServiceProvider<?>[] providers;
    /** Null unless a folder is read at run time. */
    private final FolderServices<?> withFolders;
    private final Services next;

    private Services(Class<?> service, ServiceProvider<?>[] providers, Services next) {
        this.service = service;
        this.providers = providers;
        this.withFolders = RunTimeFolder.isUsed ? new FolderServices<>(service) : null;
        this.next = next;
    }

    /** Those of modules come first, from the application's loader up, and then those of the class path. */
    static ServiceProvider<?>[] providersOf(Class<?> service) {
        if (Intrinsics.isBuildTime()) {
            return find(service);
        }
        for (Services each = kept; each != null; each = each.next) {
            if (each.service == service) {
                return RunTimeFolder.isUsed ? each.withFolders.read() : each.providers;
            }
        }
        if (isListed(service) || RunTimeFolder.isUsed && FolderServices.isListed(service)) {
            throw new LeftOutError("the providers of " + service.getName(), service.getName());
        }
        return new ServiceProvider<?>[0];
    }

    /** Whether {@link #providersOf} has them all. A folder that is read at run time can list any. */
    static boolean areKnown(Class<?> service) {
        boolean isKnown = !isListed(service);
        for (Services each = kept; each != null; each = each.next) {
            isKnown |= each.service == service;
        }
        return isKnown && !(RunTimeFolder.isUsed && FolderServices.isListed(service));
    }

    private static boolean isListed(Class<?> service) {
        return Arrays.binarySearch(PROVIDED, service.getName().hashCode()) >= 0;
    }

    static String placeOf(Class<?> service, String jar) {
        return jar + "!/META-INF/services/" + service.getName();
    }

    /**
     * The names that are new. One bad line hides all those of its file, and adds a fault to {@code found}.
     */
    static <S> List<String> parseList(
            Class<S> service, String place, byte[] list, Set<String> seen, List<ServiceProvider<S>> found) {
        List<String> names = new ArrayList<>();
        String text =
                new String(list, StandardCharsets.UTF_8).replace("\r\n", "\n").replace('\r', '\n') + "\n";
        for (int start = 0, number = 1; start < text.length(); number++) {
            String line = text.substring(start, text.indexOf('\n', start));
            start += line.length() + 1;
            String name = line.substring(0, (line + "#").indexOf('#')).trim();
            String fault = syntaxFault(name);
            if (fault != null) {
                found.add(new ServiceProvider<>(service, place + ":" + number + ": " + fault));
                return new ArrayList<>();
            }
            if (!name.isEmpty() && seen.add(name)) {
                names.add(name);
            }
        }
        return names;
    }

    private static String syntaxFault(String name) {
        if (name.indexOf(' ') >= 0 || name.indexOf('\t') >= 0) {
            return "Illegal configuration-file syntax";
        }
        for (int i = 0; i < name.length(); i = name.offsetByCodePoints(i, 1)) {
            int each = name.codePointAt(i);
            if (i == 0 ? !Character.isJavaIdentifierStart(each)
                       : each != '.' && !Character.isJavaIdentifierPart(each)) {
                return "Illegal provider-class name: " + name;
            }
        }
        return null;
    }

    // The rest runs only at build time.

    /** The compiler calls this, also for classes that the program is not known to load as services. */
    static void keep(Class<?> service, boolean isLoaded) {
        ServiceProvider<?>[] providers = find(service);
        if (isListed(service) || isLoaded && RunTimeFolder.isUsed) {
            kept = new Services(service, providers, kept);
        }
    }

    private static <S> ServiceProvider<?>[] find(Class<S> service) {
        List<ServiceProvider<S>> found = findInModules(service);
        Object[] lists = readProviderLists(service.getName());
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < lists.length; i += 2) {
            if (lists[i] != null) {
                for (String name : parseList(service, placeOf(service, (String)lists[i]),
                             (byte[])lists[i + 1], seen, found)) {
                    ServiceProvider<S> provider = findOnClassPath(service, name);
                    if (provider != null) {
                        found.add(provider);
                    }
                }
            }
        }
        return found.toArray(new ServiceProvider<?>[0]);
    }

    static <S> List<ServiceProvider<S>> findInModules(Class<S> service) {
        List<ServiceProvider<S>> found = new ArrayList<>();
        ClassLoader platform = ClassLoaders.platformClassLoader();
        // The application's loader has no catalog of its own.
        ServicesCatalog layer = SharedSecrets.getJavaLangAccess().getServicesCatalog(ModuleLayer.boot());
        addFromModules(service, layer, ClassLoaders.appClassLoader(), found);
        addFromModules(service, ServicesCatalog.getServicesCatalog(platform), platform, found);
        addFromModules(service, BootLoader.getServicesCatalog(), null, found);
        return found;
    }

    private static <S> void addFromModules(
            Class<S> service, ServicesCatalog catalog, ClassLoader loader, List<ServiceProvider<S>> found) {
        for (ServicesCatalog.ServiceProvider listed : catalog.findServices(service.getName())) {
            if (listed.module().getClassLoader() == loader) {
                Class<?> type = ClassNames.findInImage(listed.providerName());
                ProviderFactory factory = type == null ? null : ProviderFactory.of(type);
                found.add(factory != null ? new ServiceProvider<>(service, factory, listed.module())
                                          : new ServiceProvider<>(service,
                                                    "Provider " + listed.providerName() + " not found"));
            }
        }
    }

    /** Null for a class in a named module, which a list cannot name. */
    static <S> ServiceProvider<S> findOnClassPath(Class<S> service, String name) {
        Class<?> type = ClassNames.findInImage(name);
        if (type == null) {
            return new ServiceProvider<>(service, "Provider " + name + " not found");
        }
        if (type.getModule().isNamed()) {
            return null;
        }
        if (!service.isAssignableFrom(type)) {
            return new ServiceProvider<>(service, type.getName() + " not a subtype");
        }
        ProviderFactory factory = ProviderFactory.of(type);
        if (factory == null) {
            return new ServiceProvider<>(
                    service, type.getName() + " Unable to get public no-arg constructor");
        }
        // Through a class loader of the program's own, ServiceLoader reads the list again and reflects.
        Keep.byName(type);
        Keep.defaultConstructor(type);
        return new ServiceProvider<>(service, factory, null);
    }

    private static int[] hashProvidedServices() {
        Set<String> names = new HashSet<>(Arrays.asList(classPathServices()));
        for (Module module : ModuleLayer.boot().modules()) {
            for (ModuleDescriptor.Provides provides : module.getDescriptor().provides()) {
                names.add(provides.service());
            }
        }
        int[] hashes = new int[names.size()];
        int count = 0;
        for (String name : names) {
            hashes[count++] = name.hashCode();
        }
        Arrays.sort(hashes);
        return hashes;
    }

    private static native String[] classPathServices();

    /** For each entry of the class path its name and the bytes of its list, or two nulls if it has none. */
    static native Object[] readProviderLists(String service);
}
