package jaot.abi;

/** Operations that the compiler expands in place. Raw memory goes through Unsafe, which it expands too. */
public final class Intrinsics {
    private Intrinsics() {}

    /**
     * For an address that serves as a name, or that the program's own C code holds for as long as it likes.
     * It stays valid because objects never move, and the caller must keep the object alive. Otherwise use a
     * {@link Loan}.
     */
    public static native long addressOf(Object object);

    public static native Object objectAt(long address);

    /**
     * Has the value computed by this point, although nothing uses it. No access to memory moves past this.
     */
    public static native void keepValue(long value);

    /** The address of the abi::Thread of the running Java thread. */
    public static native long threadBlock();

    /** Calls the code of a static method of type {@code (Object, Object[]) -> Object}. */
    public static native Object callStub(long code, Object receiver, Object[] arguments);

    /** Calls the code of a static initialiser. */
    public static native void callInitializer(long code);

    /** True in the build-time interpreter. Compiled code drops what this guards. */
    public static native boolean isBuildTime();

    /** True in the compiled code of an open build. That of a closed one drops what this guards. */
    public static native boolean isOpenWorld();

    /** Runs the main method of the program as the java launcher would, initialising its class first. */
    public static native void callMain(String[] arguments) throws Throwable;

    /** The binary name of the class that callMain starts. */
    public static native String mainClassName();
}
