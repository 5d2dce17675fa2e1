package jaot.boot;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Libc;
import jdk.internal.misc.Unsafe;
import jdk.internal.util.Architecture;

/** The machine that the program is built for. The class library is that for x86-64 either way. */
public final class Target {
    public static final boolean IS_AARCH64 = isAarch64();

    private static final int X86_64_PAGE_SIZE = 4096;

    private Target() {}

    /** Exists only at build time. */
    private static native boolean isAarch64();

    @Patch(Architecture.class)
    static final class ArchitecturePatch {
        private static final String FIXED = "The JDK's answer is fixed when the JDK is built.";

        @Replace(FIXED)
        static boolean isX64() {
            return !IS_AARCH64;
        }

        @Replace(FIXED)
        static boolean isAARCH64() {
            return IS_AARCH64;
        }

        @Replace(FIXED)
        static Architecture current() {
            return IS_AARCH64 ? Architecture.AARCH64 : Architecture.X64;
        }
    }

    @Patch(Unsafe.class)
    static final class PageSizePatch {
        @Replace("On AArch64 it depends on the kernel.")
        int pageSize() {
            return IS_AARCH64 ? Libc.getpagesize() : X86_64_PAGE_SIZE;
        }
    }
}
