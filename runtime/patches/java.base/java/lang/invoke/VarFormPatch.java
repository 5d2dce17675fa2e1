package java.lang.invoke;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.invoke.AccessModeCode;

@Patch(VarForm.class)
final class VarFormPatch {
    @Alias private Class<?> implClass;
    /**
     * As AccessModeCode.listModes gives them. Every form with a class is in the image, and gets them there.
     */
    private int modes;

    boolean has(VarHandle.AccessMode mode) {
        int bits = Intrinsics.isBuildTime() ? AccessModeCode.listModes(implClass) : modes;
        return (bits >> mode.ordinal() & 1) != 0;
    }
}
