package jdk.internal.vm.vector;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(VectorSupport.class)
final class VectorSupportPatch {
    /**
     * As with the JDK's other methods of this name, there is nothing to register. Its caller drops the
     * result.
     */
    @Replace
    static int registerNatives() {
        return 0;
    }
}
