package java.lang;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.boot.BuildTime;
import jaot.gates.Features;
import jaot.launcher.RuntimeOptions;
import jaot.link.Loaders;
import jaot.reflect.AnnotatedModules;
import java.io.IOException;
import java.net.URL;

@Patch(Module.class)
public final class ModulePatch {
    @Alias static Module EVERYONE_MODULE;
    @Alias String name;

    /** For stack traces, which would otherwise keep every module's descriptor in the image. */
    public String version;
    /** Whether it is from the module path. */
    public boolean isApplication;
    /** Whether it is from a layer that the program made. */
    public boolean isDefinedLate;

    // --add-opens, --add-exports, --add-reads and --enable-native-access. They are read when access is
    // checked, so other programs pay nothing.

    @Replace("The boot layer is made at build time, before the options are known.")
    boolean isExplicitlyExportedOrOpened(String packageName, Module other, boolean open) {
        return isDeclaredExportedOrOpen(packageName, other, open)
                || !Intrinsics.isBuildTime()
                           && (isAdded("--add-opens=" + name + "/" + packageName, other)
                                   || !open && isAdded("--add-exports=" + name + "/" + packageName, other));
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

    @Replace("The boot layer is made at build time, before the options are known.")
    boolean canRead(Module other) {
        return isDeclaredReadable(other)
                || !Intrinsics.isBuildTime() && isAdded("--add-reads=" + name, other);
    }

    @Original("canRead") native boolean isDeclaredReadable(Module other);

    /** `grant` is an option without its list of modules. */
    private static boolean isAdded(String grant, Module other) {
        for (String option : RuntimeOptions.current().runtimeArguments()) {
            if (option.startsWith(grant) && option.startsWith("=", grant.length())) {
                String users = "," + option.substring(option.lastIndexOf('=') + 1) + ",";
                if (other.isNamed() ? users.contains("," + other.getName() + ",")
                                    : other != EVERYONE_MODULE && users.contains(",ALL-UNNAMED,")) {
                    return true;
                }
            }
        }
        return false;
    }

    // These tell a JVM what to enforce when it links. The Java side keeps all that reflection checks.

    @Replace
    static void defineModule0(
            Module module, boolean isOpen, String version, String location, Object[] packages) {
        if (Intrinsics.isOpenWorld()) {
            ((ModulePatch)(Object)module).version = version;
            ((ModulePatch)(Object)module).isDefinedLate = !Intrinsics.isBuildTime();
            Loaders.addModule(module, packages);
        }
    }

    @Replace
    static void addReads0(Module from, Module to) {}

    @Replace
    static void addExports0(Module from, String packageName, Module to) {}

    @Replace
    static void addExportsToAll0(Module from, String packageName) {}

    @Replace
    static void addExportsToAllUnnamed0(Module from, String packageName) {}

    // Annotations, native access and resources.

    @Alias native String getName();

    @Original("loadModuleInfoClass") private native Class<?> defineModuleInfoClass();

    /** Null stands for a module with no annotations. */
    @Replace("defines a class that carries the module's annotations")
    private Class<?> loadModuleInfoClass() {
        if (Intrinsics.isBuildTime()) {
            BuildTime.waitForRunTime("it reads the annotations of a module");
        }
        if (Intrinsics.isOpenWorld()) {
            return Features.fallbacks ? defineModuleInfoClass() : null;
        }
        return AnnotatedModules.CARRIERS.get(name);
    }

    @Alias native Module implAddEnableNativeAccess();

    @Replace("Access is granted on first use, as in the JDK, but with no warning that a later JDK may "
             + "refuse it.")
    void
    ensureNativeAccess(Class<?> owner, String methodName, Class<?> caller, boolean isJni) {
        implAddEnableNativeAccess();
    }

    @Redirect(call = "java/lang/ClassLoader.findResource", why = "the JDK's own loaders never get here")
    static URL findInOtherLoader(ClassLoaderPatch loader, String module, String name) throws IOException {
        return Features.otherClassLoaders ? loader.findResource(module, name) : null;
    }
}
