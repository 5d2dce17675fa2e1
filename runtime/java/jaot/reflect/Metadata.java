package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.exceptions.ModuleAccess;
import jaot.gates.Features;

/** Reads the types in metadata, and asks the compiler for what the interpreter needs. */
public final class Metadata {
    private Metadata() {}

    /** A type is its Class, or the name of the class that could not be loaded. */
    public static Class<?> resolve(Object type) {
        if (type instanceof String missing) {
            throw new NoClassDefFoundError(missing);
        }
        if (!Intrinsics.isBuildTime() && (Features.rivalSigners || Features.concealedSupertypes)) {
            ModuleAccess.checkLoading((Class<?>)type);
        }
        return (Class<?>)type;
    }

    /** Null stands for no types. */
    public static Class<?>[] resolveAll(Object[] types) {
        Class<?>[] classes = new Class<?>[types == null ? 0 : types.length];
        for (int i = 0; i < classes.length; i++) {
            classes[i] = resolve(types[i]);
        }
        return classes;
    }

    /** Passes over the classes that could not be loaded. */
    public static Class<?>[] resolvePresent(Object[] types) {
        Class<?>[] classes = new Class<?>[types.length];
        int count = 0;
        for (Object type : types) {
            if (type instanceof Class<?> present) {
                classes[count++] = present;
            }
        }
        return trim(classes, new Class<?>[count]);
    }

    /** Unlike Arrays.copyOf, this makes no array reflectively. */
    public static <T> T[] trim(T[] from, T[] to) {
        System.arraycopy(from, 0, to, 0, to.length);
        return to;
    }

    // These exist only at build time.

    /** Fills the field of ClassPatch or Details that has this name. */
    public static native void attach(Class<?> type, String aspect);

    /** An interface with the annotations of the module, or null if it has none. */
    static native Class<?> carrierOf(String module);

    static native long takeOffset(Class<?> owner, int slot);

    static native long makeStub(Class<?> owner, boolean isConstructor, int slot);
}
