package jdk.jfr.internal;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(JVMSupport.class)
final class JVMSupportPatch {
    @Replace("Only the recorder itself calls this, and that is part of HotSpot.")
    static void ensureWithIllegalStateException() {
        throw new IllegalStateException("a program that jaot has compiled cannot start the flight recorder");
    }
}
