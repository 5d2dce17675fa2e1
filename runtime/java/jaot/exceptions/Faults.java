package jaot.exceptions;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.annotation.CEntry;
import jaot.annotation.NoStackCheck;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Unsafe;

/** What compiled code calls when a check fails. The messages are HotSpot's. */
public final class Faults {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private Faults() {}

    @CEntry("jaot_java_throw_null_pointer")
    static void throwNullPointer() {
        throw new NullPointerException();
    }

    static void throwDivideByZero() {
        throw new ArithmeticException("/ by zero");
    }

    static void throwIndexOutOfBounds(int index, int length) {
        throw indexOutOfBounds(index, length);
    }

    public static RuntimeException indexOutOfBounds(int index, int length) {
        return new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }

    static void throwClassCast(Object object, Class<?> target) {
        throw classCast(object, target);
    }

    public static ClassCastException classCast(Object object, Class<?> target) {
        Class<?> actual = object.getClass();
        return new ClassCastException("class " + actual.getName() + " cannot be cast to class "
                                      + target.getName() + " (" + placesOf(actual, target) + ")");
    }

    public static String placesOf(Class<?> first, Class<?> second) {
        return first.getModule() == second.getModule()
                ? first.getName() + " and " + second.getName() + " are in " + placeOf(second)
                : first.getName() + " is in " + placeOf(first) + "; " + second.getName() + " is in "
                          + placeOf(second);
    }

    public static String placeOf(Class<?> type) {
        ModulePatch own = (ModulePatch)(Object)type.getModule();
        String module = type.getModule().getName();
        if (own.version != null && (own.isApplication || own.isDefinedLate)) {
            module += "@" + own.version;
        }
        return (module == null ? "unnamed module" : "module " + module) + " of loader "
                + nameOf(type.getClassLoader());
    }

    public static String nameOf(ClassLoader loader) {
        return loader == null ? "'bootstrap'" : SharedSecrets.getJavaLangAccess().getLoaderNameID(loader);
    }

    static void throwArrayStore(Object value) {
        throw new ArrayStoreException(value.getClass().getName());
    }

    static void throwIncompatibleReceiver(Object receiver, Class<?> iface) {
        throw new IncompatibleClassChangeError("Class " + receiver.getClass().getName()
                                               + " does not implement the requested interface "
                                               + iface.getName());
    }

    public static void throwNoClassDef(String internalName) {
        NoClassDefFoundError error = new NoClassDefFoundError(internalName);
        error.initCause(new ClassNotFoundException(internalName.replace('/', '.')));
        throw error;
    }

    /** Makes the error with the check off. That takes a small part of the reserve beyond the limit. */
    @NoStackCheck
    static void throwStackOverflow() {
        MemoryFaults.check();
        long limitAddress = Intrinsics.threadBlock() + Layout.THREAD_STACK_LIMIT;
        long limit = UNSAFE.getLongVolatile(null, limitAddress);
        UNSAFE.putLongVolatile(null, limitAddress, 0);
        try {
            throw new StackOverflowError();
        } finally {
            UNSAFE.putLongVolatile(null, limitAddress, limit);
        }
    }
}
