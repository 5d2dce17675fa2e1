package jdk.internal.vm;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(ContinuationSupport.class)
final class ContinuationSupportPatch {
    /** The JDK then binds each virtual thread to a platform thread. */
    @Replace
    static boolean isSupported0() {
        return false;
    }
}
