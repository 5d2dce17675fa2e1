package java.lang.ref;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Finalizer.class)
final class FinalizerPatch {
    /** As under --finalization=disabled. */
    @Replace
    static boolean isFinalizationEnabled() {
        return false;
    }
}
