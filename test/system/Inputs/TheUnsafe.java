// Gets the one instance of sun.misc.Unsafe as libraries do.
final class TheUnsafe {
    static sun.misc.Unsafe get() throws ReflectiveOperationException {
        java.lang.reflect.Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        return (sun.misc.Unsafe) field.get(null);
    }
}
