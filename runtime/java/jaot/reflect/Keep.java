package jaot.reflect;

/**
 * Keeps what build-time code has worked out that the JDK will reflect on, such as the providers of a service.
 * These run only at build time. What is known beforehand belongs in the table of compiler/keep/Rules.cpp.
 */
public final class Keep {
    private Keep() {}

    /** Class.forName and the class loaders can find and initialise the class. */
    public static native void byName(Class<?> type);

    /** A proxy can implement the interface, and its handler can call the methods that it gets. */
    public static native void proxy(Class<?> type);

    public static native void constructors(Class<?> type);

    /** The constructor without parameters, if there is one. */
    public static native void defaultConstructor(Class<?> type);

    /** The same, but to run on an instance of a subclass. */
    public static native void superConstructor(Class<?> type);

    /** The methods of this name that the class declares or inherits. */
    public static native void method(Class<?> type, String name);

    /** All that the class declares. */
    public static native void methods(Class<?> type);

    /** The fields that can be in an object stream, and the statics that describe them. */
    public static native void serialFields(Class<?> type);

    /** All members can be listed, those of the supertypes too. */
    public static native void describe(Class<?> type);

    /** An object can be made without a constructor. */
    public static native void instances(Class<?> type);
}
