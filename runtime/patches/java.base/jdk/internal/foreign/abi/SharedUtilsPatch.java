package jdk.internal.foreign.abi;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.foreign.Linker;
import jdk.internal.foreign.abi.x64.sysv.SysVx64Linker;

@Patch(SharedUtils.class)
final class SharedUtilsPatch {
    @Replace("The choice would bring in the linkers of all platforms.")
    static Linker getSystemLinker() {
        return SysVx64Linker.getInstance();
    }
}
