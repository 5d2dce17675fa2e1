package jdk.internal.foreign;

import static java.lang.foreign.ValueLayout.*;

import java.lang.invoke.VarHandle;

/**
 * The handles of the standard layouts, made at build time. Each type has a class of its own, so that a
 * program gets only those that it uses.
 */
final class StandardHandles {
    private StandardHandles() {}

    static final class Bytes {
        static final VarHandle ALIGNED = JAVA_BYTE.varHandle();
    }

    static final class Shorts {
        static final VarHandle ALIGNED = JAVA_SHORT.varHandle();
        static final VarHandle UNALIGNED = JAVA_SHORT_UNALIGNED.varHandle();
    }

    static final class Ints {
        static final VarHandle ALIGNED = JAVA_INT.varHandle();
        static final VarHandle UNALIGNED = JAVA_INT_UNALIGNED.varHandle();
    }

    static final class Longs {
        static final VarHandle ALIGNED = JAVA_LONG.varHandle();
        static final VarHandle UNALIGNED = JAVA_LONG_UNALIGNED.varHandle();
    }

    static final class Floats {
        static final VarHandle ALIGNED = JAVA_FLOAT.varHandle();
        static final VarHandle UNALIGNED = JAVA_FLOAT_UNALIGNED.varHandle();
    }

    static final class Doubles {
        static final VarHandle ALIGNED = JAVA_DOUBLE.varHandle();
        static final VarHandle UNALIGNED = JAVA_DOUBLE_UNALIGNED.varHandle();
    }
}
