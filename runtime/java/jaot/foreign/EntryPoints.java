package jaot.foreign;

/** Makes Java methods callable from C. Unlike a CEntry, such a method is only in programs that use it. */
public final class EntryPoints {
    private EntryPoints() {}

    /**
     * An array whose one element, at run time, is the code of a static method, for foreign::callJava. Call
     * it from the initialiser of the method's own class, which must be able to run at build time. The method
     * needs NoStackCheck, since it must let no exception out.
     */
    public static native long[] of(Class<?> owner, String methodName);
}
