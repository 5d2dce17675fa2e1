package jdk.internal.misc;

import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.exceptions.StackTraces;
import jaot.threads.Clocks;

@Patch(VM.class)
final class VMPatch {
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
}
