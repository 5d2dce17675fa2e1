package jdk.internal.misc;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.exceptions.StackTraces;
import jaot.launcher.RuntimeOptions;
import jaot.threads.Clocks;
import java.util.Map;

@Patch(VM.class)
public final class VMPatch {
    @Alias public static volatile int initLevel;
    @Alias @Reset static Map<String, String> savedProps;
    @Alias @Reset static Boolean pageAlignDirectMemory;

    /** HotSpot only loads its own library here. */
    @Replace
    static void initialize() {}

    @Replace
    static ClassLoader latestUserDefinedLoader0() {
        for (int depth = 0;; depth++) {
            int frame = StackTraces.frameAt(depth);
            if (frame == 0) {
                return null;
            }
            ClassLoader loader = StackTraces.declaringClass(frame).getClassLoader();
            if (!VM.isSystemDomainLoader(loader)) {
                return loader;
            }
        }
    }

    /** Nanoseconds since that second of the epoch, or -1 if it is 2^32 seconds or more away. */
    @Replace
    static long getNanoTimeAdjustment(long epochSecond) {
        long now = Clocks.epochNanos();
        long seconds = now / Clocks.NANOS_PER_SECOND - epochSecond;
        // Beyond this range the JDK expects -1, and then asks again with a nearer second.
        if (seconds >= 1L << 32 || seconds <= -(1L << 32)) {
            return -1;
        }
        return seconds * Clocks.NANOS_PER_SECOND + now % Clocks.NANOS_PER_SECOND;
    }

    @Replace
    static long getuid() {
        return Integer.toUnsignedLong(realUser());
    }

    @Replace
    static long geteuid() {
        return Integer.toUnsignedLong(effectiveUser());
    }

    @Replace
    static long getgid() {
        return Integer.toUnsignedLong(realGroup());
    }

    @Replace
    static long getegid() {
        return Integer.toUnsignedLong(effectiveGroup());
    }

    @CFunction("getuid") private static native int realUser();

    @CFunction("geteuid") private static native int effectiveUser();

    @CFunction("getgid") private static native int realGroup();

    @CFunction("getegid") private static native int effectiveGroup();

    // What VM keeps of the command line and the initial properties.

    /** Stands for saveProperties, which refuses to run once the JDK has booted. */
    public static void adoptProperties(Map<String, String> properties) {
        savedProps = properties;
        pageAlignDirectMemory = "true".equals(properties.get("sun.nio.PageAlignDirectMemory"));
    }

    @Replace("The heap's limit takes several of the kernel's files to find, and few programs ask.")
    static long maxDirectMemory() {
        if (Intrinsics.isBuildTime()) {
            // Bits asks again when it first reserves memory.
            return 0;
        }
        long given = RuntimeOptions.maxDirectMemory();
        return given != 0 ? given : Runtime.getRuntime().maxMemory();
    }

    @Replace
    static String[] getRuntimeArguments() {
        return RuntimeOptions.current().runtimeArguments();
    }
}
