package java.util;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.ModulePath;
import jaot.gates.Features;
import jaot.services.ProviderIterator;
import java.lang.reflect.Modifier;

@Patch(ServiceLoader.class)
public final class ServiceLoaderPatch<S> {
    @Alias private Class<S> service;
    @Alias private ModuleLayer layer;
    @Alias private ClassLoader loader;

    @Alias private static native void fail(Class<?> service, String message);

    @Original("newLookupIterator") private native Iterator<ServiceLoader.Provider<S>> searchAtRunTime();

    @Replace("the providers were found at build time, so this needs no URLs, reflection or module graph")
    @SuppressWarnings("unchecked")
    Iterator<ServiceLoader.Provider<S>> newLookupIterator() {
        if (Features.fallbacks && !ProviderIterator.knowsAll(service, layer, loader)) {
            return searchAtRunTime();
        }
        return layer != null ? ProviderIterator.ofModules(service)
                             : ProviderIterator.ofLoader((ServiceLoader<S>)(Object)this, service, loader);
    }

    @Replace("the JDK declares what it uses, so most programs need no module graph")
    static void checkCaller(Class<?> caller, Class<?> service) {
        if (caller == null) {
            fail(service, "no caller to check if it declares `uses`");
        } else if ((service.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0
                   && !service.getPackageName().equals(caller.getPackageName())) {
            fail(service, "service type not accessible to " + caller.getModule());
        } else if (ModulePath.contains(caller.getModule()) && !caller.getModule().canUse(service)) {
            fail(service, caller.getModule() + " does not declare `uses`");
        }
    }

    /** The JDK's search of META-INF/services through a class loader. */
    @Patch(name = "java.util.ServiceLoader$LazyClassPathLookupIterator")
    public static final class LazyClassPathLookupIteratorPatch {
        @Alias
        LazyClassPathLookupIteratorPatch(ServiceLoader<?> owner) {}

        @SuppressWarnings("unchecked")
        public static <S> Iterator<ServiceLoader.Provider<S>> of(ServiceLoader<S> owner) {
            return (Iterator<ServiceLoader.Provider<S>>)(Object) new LazyClassPathLookupIteratorPatch(owner);
        }
    }
}
