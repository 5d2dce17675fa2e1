package jdk.internal.module;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.ModulePath;
import java.lang.module.ModuleFinder;

@Patch(ModuleBootstrap.class)
final class ModuleBootstrapPatch {
    @Replace("The JDK's finder opens files.")
    static ModuleFinder finderFor(String property) {
        return property.equals("jdk.module.path") ? ModulePath.instance : null;
    }
}
