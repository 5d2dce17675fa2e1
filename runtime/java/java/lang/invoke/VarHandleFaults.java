package java.lang.invoke;

/**
 * The exceptions of an access that no class of handle takes. Every program that uses a VarHandle reaches
 * this, so it asks the handle for no MethodType.
 */
final class VarHandleFaults {
    private VarHandleFaults() {}

    /** Gives the handle whose class tells which modes there are. */
    static VarHandle unwrap(VarHandle handle) {
        if (handle == null) {
            throw new NullPointerException();
        }
        return handle instanceof LazyInitializingVarHandle lazy ? lazy.asDirect() : handle;
    }

    /** `call` is the mode and the call's descriptor. */
    static RuntimeException unsupported(String call) {
        return new UnsupportedOperationException(call);
    }

    static RuntimeException wrongType(String call) {
        return new WrongMethodTypeException("the type of the handle does not fit the call ".concat(call));
    }
}
