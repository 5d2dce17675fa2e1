package java.lang.invoke;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.bootstrap.HandleCalls;
import jaot.invoke.AccessModeCode;

@Patch(VarForm.class)
final class VarFormPatch {
    @Alias private Class<?> implClass;
    /**
     * As AccessModeCode.listModes gives them. In a closed build, every form with a class is in the image.
     */
    private int modes;

    boolean has(VarHandle.AccessMode mode) {
        if (Intrinsics.isOpenWorld()) {
            return implClass != null && HandleCalls.findAccess(implClass, mode.methodName(), -1) != null;
        }
        int bits = Intrinsics.isBuildTime() ? AccessModeCode.listModes(implClass) : modes;
        return (bits >> mode.ordinal() & 1) != 0;
    }
}
