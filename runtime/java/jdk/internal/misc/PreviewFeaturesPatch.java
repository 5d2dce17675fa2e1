package jdk.internal.misc;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(PreviewFeatures.class)
final class PreviewFeaturesPatch {
    /** There is no --enable-preview. */
    @Replace
    static boolean isPreviewEnabled() {
        return false;
    }
}
