package jdk.internal.module;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.module.ModuleFinder;

@Patch(SystemModuleFinders.class)
final class SystemModuleFindersPatch {
    @Replace("looks for the JDK's image on disk")
    public static ModuleFinder ofSystem() {
        return BuildTimeFinder.FINDER;
    }

    static final class BuildTimeFinder {
        static final ModuleFinder FINDER = SystemModuleFinders.of(SystemModuleFinders.allSystemModules());
    }
}
