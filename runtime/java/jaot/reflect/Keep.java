package jaot.reflect;

/**
 * Lets support code keep what the JDK reflects on. These run only at build time: call them from the static
 * initialiser of a holder class, which runs when reachable code first needs the holder.
 */
public final class Keep {
    private Keep() {}

    /** Class.forName and the class loaders can find and initialise the class. */
    public static native void byName(Class<?> type);

    /** A proxy can implement the interface, and its handler can call the methods that it gets. */
    public static native void proxy(Class<?> type);

    /** As --keep does: every use of the class and of its members works. */
    public static native void whole(Class<?> type);

    public static native void constructors(Class<?> type);

    /** The constructor without parameters, if there is one. */
    public static native void defaultConstructor(Class<?> type);

    /** The methods of this name that the class declares or inherits. */
    public static native void method(Class<?> type, String name);

    /** All that the class declares. */
    public static native void methods(Class<?> type);

    /** All that the class declares. */
    public static native void fields(Class<?> type);
}
