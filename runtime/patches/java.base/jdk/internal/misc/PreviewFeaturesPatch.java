package jdk.internal.misc;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.launcher.RuntimeOptions;

@Patch(PreviewFeatures.class)
final class PreviewFeaturesPatch {
    @Replace
    static boolean isPreviewEnabled() {
        for (String option : RuntimeOptions.current().runtimeArguments()) {
            if (option.equals("--enable-preview")) {
                return true;
            }
        }
        return false;
    }
}
