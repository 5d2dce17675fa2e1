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

    /**
     * No operation becomes a vector instruction. The API takes -1 to mean that, and picks its least shape.
     */
    @Replace
    static int getMaxLaneCount(Class<?> element) {
        return -1;
    }

    /** Those that the vector API may use. */
    @Replace
    static String getCPUFeatures() {
        return "";
    }
}
