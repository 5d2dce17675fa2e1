package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.invoke.AccessModeCode;

@Patch(VarHandle.class)
final class VarHandlePatch {
    @Alias private VarForm vform;

    @Replace("finds the method of the mode by a computed name")
    boolean isAccessModeSupported(VarHandle.AccessMode mode) {
        return ((VarFormPatch)(Object)vform).has(mode);
    }

    @Replace("finds the method of the mode by a computed name")
    MethodHandle getMethodHandleUncached(int ordinal) {
        VarHandle.AccessMode mode = VarHandle.AccessMode.valueFromOrdinal(ordinal);
        if (!isAccessModeSupported(mode)) {
            throw new UnsupportedOperationException(mode.methodName());
        }
        MethodType type = ((VarHandle)(Object)this).accessModeType(mode);
        return Handles.make(type.insertParameterTypes(0, VarHandle.class), new AccessModeCode(mode));
    }
}
