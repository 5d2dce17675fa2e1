package jaot.invoke;

import jaot.abi.Intrinsics;
import jaot.bootstrap.HandleCalls;
import java.lang.invoke.RunTimeLinks;
import java.lang.invoke.VarHandle;
import java.lang.invoke.VarHandle.AccessMode;

/** An access to a variable. It takes the var handle, which must be direct, then the mode's arguments. */
public final class AccessModeCode implements Code {
    /** By mode. The compiler fills it in a closed build. */
    private static final long[] STUBS = new long[AccessMode.values().length];

    private final AccessMode mode;

    public AccessModeCode(AccessMode mode) {
        this.mode = mode;
    }

    @Override
    public Object call(Object[] arguments) {
        if (Intrinsics.isOpenWorld()) {
            Class<?> implementation = RunTimeLinks.implementation((VarHandle)arguments[0]);
            return HandleCalls.findAccess(implementation, mode.methodName(), arguments.length)
                    .invoke(null, arguments, true);
        }
        long stub = Intrinsics.isBuildTime() ? makeStub(mode) : STUBS[mode.ordinal()];
        return Intrinsics.callStub(stub, arguments[0], arguments);
    }

    // These exist only at build time.

    private static native long makeStub(AccessMode mode);

    /** A bit for each mode that the class has a method for, by ordinal. */
    public static native int listModes(Class<?> implementation);
}
