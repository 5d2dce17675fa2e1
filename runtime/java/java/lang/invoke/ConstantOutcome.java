package java.lang.invoke;

import jdk.internal.vm.annotation.Hidden;

/** How the resolution of a dynamic constant ended. Every later use ends the same way (JVMS 5.4.3). */
final class ConstantOutcome {
    private final Object value;
    private final LinkageError error;

    private ConstantOutcome(Object value, LinkageError error) {
        this.value = value;
        this.error = error;
    }

    static ConstantOutcome success(Object value) {
        return new ConstantOutcome(value, null);
    }

    /** An error that is not about linkage is thrown on, and the next use tries again. */
    @Hidden
    static ConstantOutcome failure(Throwable thrown) {
        if (thrown instanceof LinkageError) {
            return new ConstantOutcome(null, (LinkageError)thrown);
        }
        if (thrown instanceof Error) {
            throw (Error)thrown;
        }
        return new ConstantOutcome(
                null, new BootstrapMethodError("bootstrap method initialization exception", thrown));
    }

    Object get() {
        if (error != null) {
            throw error;
        }
        return value;
    }
}
