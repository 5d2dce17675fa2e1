package java.lang.invoke;

import jdk.internal.vm.annotation.Hidden;

/**
 * The exceptions of an access that no class of handle takes. Every program that uses a VarHandle reaches
 * this, so it asks the handle for no MethodType. {@code call} is the mode and the call's descriptor.
 */
final class VarHandleFaults {
    private VarHandleFaults() {}

    /** Gives the handle whose class tells which modes there are. */
    @Hidden
    static VarHandle unwrap(VarHandle handle) {
        if (handle == null) {
            throw new NullPointerException();
        }
        return handle instanceof LazyInitializingVarHandle lazy ? lazy.asDirect() : handle;
    }

    @Hidden
    static RuntimeException unsupported(VarHandle handle, String call) {
        if (handle instanceof IndirectVarHandle) {
            return notYet("adapted var handles (IndirectVarHandle): ", call);
        }
        if (handle instanceof SegmentVarHandle) {
            return notYet("var handles of memory segments: ", call);
        }
        return new UnsupportedOperationException();
    }

    @Hidden
    static RuntimeException wrongType(VarHandle handle, String call) {
        return new WrongMethodTypeException("the type of the handle does not fit the call ".concat(call));
    }

    @Hidden
    private static RuntimeException notYet(String kind, String call) {
        return new UnsupportedOperationException("jaot does not yet support ".concat(kind).concat(call));
    }
}
