package jdk.internal.loader;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.util.ArrayList;
import jdk.internal.access.SharedSecrets;

@Patch(BootLoader.class)
final class BootLoaderPatch {
    @Replace("The natives of the JDK are in the executable.")
    static void loadLibrary(String name) {}

    // Every package of the boot loader's modules counts as loaded.

    /** Only a VM's own table of modules would need it. */
    @Replace
    static void setBootLoaderUnnamedModule0(Module module) {}

    @Replace
    static String[] getSystemPackageNames() {
        ArrayList<String> names = new ArrayList<>();
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getClassLoader() == null) {
                for (String name : module.getPackages()) {
                    names.add(name.replace('.', '/'));
                }
            }
        }
        return names.toArray(new String[names.size()]);
    }

    @Replace
    static String getSystemPackageLocation(String internalName) {
        String name = internalName.replace('/', '.');
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getClassLoader() == null && module.getPackages().contains(name)) {
                return "jrt:/" + module.getName();
            }
        }
        return null;
    }

    @Replace("the class knows its module, so no location need be parsed")
    static Package definePackage(Class<?> type) {
        return SharedSecrets.getJavaLangAccess().definePackage(
                ClassLoadersPatch.bootLoader(), type.getPackageName(), type.getModule());
    }

    @Patch(name = "jdk.internal.loader.BootLoader$PackageHelper")
    static final class PackageHelperPatch {
        @Replace("every boot package is in a module, so none has a manifest")
        static Package definePackage(String name, String location) {
            Module module = ModuleLayer.boot().findModule(location.substring("jrt:/".length())).orElseThrow();
            return SharedSecrets.getJavaLangAccess().definePackage(
                    ClassLoadersPatch.bootLoader(), name, module);
        }
    }
}
