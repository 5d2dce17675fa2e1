package jaot.boot;

import jaot.launcher.RuntimeOptions;
import java.util.Properties;
import jdk.internal.module.ModuleBootstrap;

/** The boot layer is made at build time. This makes it, and gives its warnings as the program starts. */
public final class BootLayer {
    private static final String ADD_MODULES = "--add-modules=";

    /** What --add-modules may name to no effect, each between commas. The compiler reads this too. */
    private static String names;
    /** Null unless the layer has incubator modules. */
    public static String incubating;

    private BootLayer() {}

    /** `roots` are separated by commas, and include the main module. Either may be empty. */
    static void make(Properties properties, String mainModule, String roots) {
        ModulePath.prepare();
        if (!mainModule.isEmpty()) {
            properties.put("jdk.module.main", mainModule);
        }
        if (!roots.isEmpty()) {
            properties.put("jdk.module.addmods.0", roots);
        }
        SystemPatch.bootLayer = ModuleBootstrap.boot();
        properties.remove("jdk.module.main");

        StringBuilder all = new StringBuilder(mainModule.isEmpty() ? ",ALL-DEFAULT," : ",");
        all.append(roots).append(',');
        for (Module module : ModuleLayer.boot().modules()) {
            ((ModulePatch)(Object)module).version = module.getDescriptor().rawVersion().orElse(null);
            ModulePath.admit(module);
            all.append(module.getName()).append(',');
        }
        names = all.toString();
    }

    public static void warn(RuntimeOptions options) {
        if (incubating != null) {
            System.err.println("WARNING: Using incubator modules: " + incubating);
        }
        for (String option : options.runtimeArguments()) {
            if (option.startsWith(ADD_MODULES) && !hasAll(option.substring(ADD_MODULES.length()))) {
                System.err.println("Warning: ignoring '" + option
                                   + "': the modules were resolved during the build; give it to jaot");
            }
        }
    }

    private static boolean hasAll(String list) {
        for (int start = 0, end; start < list.length(); start = end + 1) {
            end = (list + ",").indexOf(',', start);
            if (!names.contains("," + list.substring(start, end) + ",")) {
                return false;
            }
        }
        return true;
    }
}
