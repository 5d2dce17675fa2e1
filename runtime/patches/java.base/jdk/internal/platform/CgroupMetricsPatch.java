package jdk.internal.platform;

import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.MachineMemory;

@Patch(CgroupMetrics.class)
final class CgroupMetricsPatch {
    @Replace
    static boolean isUseContainerSupport() {
        return usesContainerLimits();
    }

    @Replace
    static boolean isContainerized0() {
        return hasContainerLimits();
    }

    @Replace
    static long getTotalMemorySize0() {
        return new MachineMemory().total();
    }

    @Replace
    static long getTotalSwapSize0() {
        return new MachineMemory().totalSwap();
    }

    @CFunction("jaot_uses_container_limits") private static native boolean usesContainerLimits();

    @CFunction("jaot_has_container_limits") private static native boolean hasContainerLimits();
}
