package jaot.boot;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** These tell a JVM what to enforce when it links. The Java side keeps all that reflection checks. */
@Patch(Module.class)
final class ModuleNativesPatch {
    @Replace
    static void defineModule0(
            Module module, boolean isOpen, String version, String location, Object[] packages) {}

    @Replace
    static void addReads0(Module from, Module to) {}

    @Replace
    static void addExports0(Module from, String packageName, Module to) {}

    @Replace
    static void addExportsToAll0(Module from, String packageName) {}

    @Replace
    static void addExportsToAllUnnamed0(Module from, String packageName) {}
}
