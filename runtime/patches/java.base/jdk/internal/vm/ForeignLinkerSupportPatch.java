package jdk.internal.vm;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(ForeignLinkerSupport.class)
final class ForeignLinkerSupportPatch {
    @Replace
    static boolean isSupported0() {
        return true;
    }
}
