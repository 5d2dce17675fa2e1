package java.lang.invoke;

import jaot.abi.Intrinsics;
import jaot.gates.ClosedGateError;
import jaot.gates.Features;
import java.lang.invoke.VarHandle.AccessMode;
import jdk.internal.vm.annotation.DontInline;

/** The exceptions of an access that no class of handle takes. */
final class VarHandleFaults {
    private VarHandleFaults() {}

    /** `call` is the name of the mode, and then the call's type as a MethodType prints it. */
    @DontInline
    static RuntimeException refuse(VarHandle handle, String call) {
        if (handle == null) {
            return new NullPointerException();
        }
        if (!Features.ownVarHandleCalls && !Intrinsics.isBuildTime()) {
            throw new ClosedGateError();
        }
        int split = call.indexOf('(');
        AccessMode mode = modeNamed(call.substring(0, split));
        String found = call.substring(split);
        String own = handle.accessModeType(mode).toString();
        boolean isSupported = handle.isAccessModeSupported(mode);
        if (handle.exact && (isSupported || !own.equals(found))) {
            return new WrongMethodTypeException("handle's method type " + own + " but found " + found);
        }
        return isSupported ? new WrongMethodTypeException("cannot convert MethodHandle" + withHandle(own)
                                                          + " to " + withHandle(found))
                           : new UnsupportedOperationException(mode.methodName());
    }

    /** AccessMode.valueFromMethodName is a switch that takes more room. */
    private static AccessMode modeNamed(String name) {
        int ordinal = 0;
        while (!AccessMode.valueFromOrdinal(ordinal).methodName().equals(name)) {
            ordinal++;
        }
        return AccessMode.valueFromOrdinal(ordinal);
    }

    private static String withHandle(String type) {
        return (type.charAt(1) == ')' ? "(VarHandle" : "(VarHandle,").concat(type.substring(1));
    }
}
