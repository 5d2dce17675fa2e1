package jaot.abi;

/** Operations that the compiler expands in place. Raw memory goes through Unsafe, which it expands too. */
public final class Intrinsics {
    private Intrinsics() {}

    /** Objects never move, and an address on the stack that points into one keeps it alive. */
    public static native long addressOf(Object object);

    public static native Object objectAt(long address);

    /** The address of the abi::Thread of the running Java thread. */
    public static native long threadBlock();

    /** Calls the code of a static method of type {@code (Object, Object[]) -> Object}. */
    public static native Object callStub(long code, Object receiver, Object[] arguments);

    /** Calls the code of a static initialiser. */
    public static native void callInitializer(long code);

    /** True in the build-time interpreter. Compiled code drops what this guards. */
    public static native boolean isBuildTime();

    /** Runs the main method of the program as the java launcher would, initialising its class first. */
    public static native void callMain(String[] arguments) throws Throwable;
}
