package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.util.ArrayList;
import jdk.internal.access.SharedSecrets;
import jdk.internal.loader.BootLoader;

/** Every package of the boot loader's modules counts as loaded. */
@Patch(BootLoader.class)
final class BootPackagesPatch {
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
                BootLoaderAlias.bootLoader(), type.getPackageName(), type.getModule());
    }
}
