package jaot.services;

import jaot.gates.Features;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.ServiceLoader;
import java.util.ServiceLoaderPatch.LazyClassPathLookupIteratorPatch;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaders;

/** The providers of a service that a class loader or the boot layer can see. */
public final class ProviderIterator<S> implements Iterator<ServiceLoader.Provider<S>> {
    private final ServiceProvider<?>[] providers;
    private final ClassLoader loader;
    private final boolean seesClassPath;
    private final Iterator<ServiceLoader.Provider<S>> rest;
    private int index;

    private ProviderIterator(Class<S> service, ClassLoader loader, boolean seesClassPath,
            Iterator<ServiceLoader.Provider<S>> rest) {
        this.providers = Services.providersOf(service);
        this.loader = loader;
        this.seesClassPath = seesClassPath;
        this.rest = rest;
    }

    /**
     * Whether the build has found all the providers that a search of the layer, or else the loader, would.
     */
    public static boolean knowsAll(Class<?> service, ModuleLayer layer, ClassLoader loader) {
        return (layer != null ? layer == ModuleLayer.boot()
                              : loader == null || loader instanceof BuiltinClassLoader)
                && Services.areKnown(service);
    }

    public static <S> ProviderIterator<S> ofModules(Class<S> service) {
        return new ProviderIterator<>(
                service, ClassLoaders.appClassLoader(), false, Collections.emptyIterator());
    }

    public static <S> ProviderIterator<S> ofLoader(
            ServiceLoader<S> owner, Class<S> service, ClassLoader loader) {
        boolean isApplication = loader == ClassLoaders.appClassLoader();
        if (Features.otherClassLoaders && !isApplication && loader != ClassLoaders.platformClassLoader()) {
            return new ProviderIterator<>(service, loader, false, LazyClassPathLookupIteratorPatch.of(owner));
        }
        return new ProviderIterator<>(service, loader, isApplication, Collections.emptyIterator());
    }

    private boolean sees(Module module) {
        if (module == null) {
            return seesClassPath;
        }
        ClassLoader each = loader;
        while (each != null && each != module.getClassLoader()) {
            each = each.getParent();
        }
        return each == module.getClassLoader();
    }

    @Override
    public boolean hasNext() {
        while (index < providers.length && !sees(providers[index].module)) {
            index++;
        }
        return index < providers.length || rest.hasNext();
    }

    @Override
    @SuppressWarnings("unchecked")
    public ServiceLoader.Provider<S> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        if (index == providers.length) {
            return rest.next();
        }
        ServiceProvider<?> provider = providers[index++];
        provider.throwIfFaulty();
        return (ServiceProvider<S>)provider;
    }
}
