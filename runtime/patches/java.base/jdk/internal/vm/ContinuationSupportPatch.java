package jdk.internal.vm;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(ContinuationSupport.class)
final class ContinuationSupportPatch {
    @Replace
    static boolean isSupported0() {
        return true;
    }
}
