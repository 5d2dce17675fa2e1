package jdk.internal.module;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.BootLayer;
import jaot.boot.ModulePath;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolvedModule;

@Patch(ModuleBootstrap.class)
final class ModuleBootstrapPatch {
    @Replace("The JDK's finder opens files.")
    static ModuleFinder finderFor(String property) {
        return property.equals("jdk.module.path") ? ModulePath.instance : null;
    }

    @Replace("The warning is for the running program to print.")
    static void checkIncubatingStatus(Configuration configuration) {
        for (ResolvedModule module : configuration.modules()) {
            if (ModuleResolution.hasIncubatingWarning(module.reference())) {
                String others = BootLayer.incubating == null ? "" : BootLayer.incubating + ", ";
                BootLayer.incubating = others + module.name();
            }
        }
    }
}
