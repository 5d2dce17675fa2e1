package jaot.services;

import java.lang.reflect.Modifier;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** One provider of a service, or the fault that ServiceLoader reports in its place. */
final class ServiceProvider<S> implements ServiceLoader.Provider<S> {
    private final Class<S> service;
    private final ProviderFactory factory;
    private final String fault;
    /** Null for a provider from the class path. */
    final Module module;

    ServiceProvider(Class<S> service, ProviderFactory factory, Module module) {
        this.service = service;
        this.factory = factory;
        this.fault = null;
        this.module = module;
    }

    ServiceProvider(Class<S> service, String fault) {
        this.service = service;
        this.factory = null;
        this.fault = fault;
        this.module = null;
    }

    void throwIfFaulty() {
        if (fault != null) {
            throw new ServiceConfigurationError(service.getName() + ": " + fault);
        }
    }

    @Override
    @SuppressWarnings("unchecked")
    public Class<? extends S> type() {
        return (Class<? extends S>)factory.type;
    }

    @Override
    @SuppressWarnings("unchecked")
    public S get() {
        try {
            if (module == null && (type().getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0) {
                throw new IllegalAccessException(type().getName() + " is not public");
            }
            return (S)factory.make();
        } catch (Throwable cause) {
            throw new ServiceConfigurationError(
                    service.getName() + ": Provider " + type().getName() + " could not be instantiated",
                    cause);
        }
    }
}
