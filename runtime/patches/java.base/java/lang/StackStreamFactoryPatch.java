package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(StackStreamFactory.class)
final class StackStreamFactoryPatch {
    /**
     * Asks whether the class and the VM agree on some flags. No walk passes them here, so none can differ.
     */
    @Replace
    static boolean checkStackWalkModes() {
        return true;
    }
}
