package jaot.boot;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jdk.internal.loader.BootLoader;

@Patch(BootLoader.class)
final class BootLoaderModulePatch {
    /** No class is ever defined in that module, so nothing else needs to know it. */
    @Replace
    static void setBootLoaderUnnamedModule0(Module module) {}
}
