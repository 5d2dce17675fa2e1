package jaot.services;

/** Makes a provider of a service without reflection. The compiler defines a subclass for each. */
abstract class ProviderFactory {
    /** What {@link #make} gives. */
    Class<?> type;

    public abstract Object make() throws Throwable;

    /** Exists only at build time. Null if the class has no public constructor or provider method to call. */
    static native ProviderFactory of(Class<?> provider);
}
