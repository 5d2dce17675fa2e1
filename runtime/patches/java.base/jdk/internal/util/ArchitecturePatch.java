package jdk.internal.util;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.Target;

@Patch(Architecture.class)
final class ArchitecturePatch {
    private static final String FIXED = "The JDK's answer is fixed when the JDK is built.";

    @Replace(FIXED)
    static boolean isX64() {
        return !Target.IS_AARCH64;
    }

    @Replace(FIXED)
    static boolean isAARCH64() {
        return Target.IS_AARCH64;
    }

    @Replace(FIXED)
    static Architecture current() {
        return Target.IS_AARCH64 ? Architecture.AARCH64 : Architecture.X64;
    }
}
