package jdk.internal.misc;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.launcher.RuntimeOptions;
import java.util.Map;

/** What VM keeps of the command line and the initial properties. */
@Patch(VM.class)
public final class VMPropertiesPatch {
    @Alias @Reset static Map<String, String> savedProps;
    @Alias @Reset static Boolean pageAlignDirectMemory;

    private VMPropertiesPatch() {}

    /** Stands for saveProperties, which refuses to run once the JDK has booted. */
    public static void adoptProperties(Map<String, String> properties) {
        savedProps = properties;
        pageAlignDirectMemory = "true".equals(properties.get("sun.nio.PageAlignDirectMemory"));
    }

    @Replace("The heap's limit takes several of the kernel's files to find, and few programs ask.")
    static long maxDirectMemory() {
        if (Intrinsics.isBuildTime()) {
            // Bits asks again when it first reserves memory.
            return 0;
        }
        long given = RuntimeOptions.maxDirectMemory();
        return given != 0 ? given : Runtime.getRuntime().maxMemory();
    }

    @Replace
    static String[] getRuntimeArguments() {
        return RuntimeOptions.current().runtimeArguments();
    }
}
