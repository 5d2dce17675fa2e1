package jaot.exceptions;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jdk.internal.misc.Unsafe;

/** Throws for an access to a mapped file that had no page. See runtime/native/signals/MemoryFaults.h. */
public final class MemoryFaults {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private MemoryFaults() {}

    /** A reachability fence or a call of C must lie between the access and this, to keep them in order. */
    @NoStackCheck
    public static void check() {
        if (!Intrinsics.isBuildTime()
                && UNSAFE.getLong(null, Intrinsics.threadBlock() + Layout.THREAD_STACK_LIMIT)
                           == Layout.LIMIT_AFTER_FAULT) {
            throwForFault();
        }
    }

    /** Keeps the compiler from dropping the read that gave the value. It takes no instruction. */
    public static long keepRead(long value) {
        if (!Intrinsics.isBuildTime()) {
            Intrinsics.keepValue(value);
        }
        return value;
    }

    @NoStackCheck
    private static void throwForFault() {
        acknowledge(Intrinsics.threadBlock());
        throw new InternalError("a fault occurred in an unsafe memory access operation");
    }

    @CFunction("jaot_acknowledge_memory_fault") private static native void acknowledge(long thread);
}
