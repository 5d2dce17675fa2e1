package java.lang;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.launcher.RuntimeOptions;

/**
 * --add-opens, --add-exports and --enable-native-access. They are read when access is checked, so other
 * programs pay nothing.
 */
@Patch(Module.class)
final class ModuleOptionsPatch {
    @Alias static Module EVERYONE_MODULE;
    @Alias String name;

    @Replace("The boot layer is made at build time, before the options are known.")
    boolean isExplicitlyExportedOrOpened(String packageName, Module other, boolean open) {
        return isDeclaredExportedOrOpen(packageName, other, open)
                || !Intrinsics.isBuildTime()
                           && (isAdded("--add-opens=", packageName, other)
                                   || !open && isAdded("--add-exports=", packageName, other));
    }

    @Original("isExplicitlyExportedOrOpened")
    native boolean isDeclaredExportedOrOpen(String packageName, Module other, boolean open);

    @Replace("The boot layer is made at build time, before the options are known.")
    boolean isNativeAccessEnabled() {
        if (hasNativeAccessFlag()) {
            return true;
        }
        String kind = "--enable-native-access=";
        for (String option : RuntimeOptions.current().runtimeArguments()) {
            if (option.startsWith(kind)
                    && ("," + option.substring(kind.length()) + ",").contains("," + name + ",")) {
                return true;
            }
        }
        return false;
    }

    @Original("isNativeAccessEnabled") native boolean hasNativeAccessFlag();

    private boolean isAdded(String kind, String packageName, Module other) {
        for (String option : RuntimeOptions.current().runtimeArguments()) {
            if (option.startsWith(kind) && option.startsWith(name + "/" + packageName + "=", kind.length())) {
                String users = "," + option.substring(option.lastIndexOf('=') + 1) + ",";
                if (other.isNamed() ? users.contains("," + other.getName() + ",")
                                    : other != EVERYONE_MODULE && users.contains(",ALL-UNNAMED,")) {
                    return true;
                }
            }
        }
        return false;
    }
}
