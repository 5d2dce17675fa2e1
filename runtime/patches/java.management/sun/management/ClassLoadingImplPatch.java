package sun.management;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(ClassLoadingImpl.class)
final class ClassLoadingImplPatch {
    @Replace
    static void setVerboseClass(boolean on) {
        VMManagementImplPatch.verboseClass = on;
    }
}
