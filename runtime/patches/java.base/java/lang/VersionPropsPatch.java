package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(VersionProps.class)
public final class VersionPropsPatch {
    @Alias public static String java_runtime_version;
    @Alias public static String VERSION_SPECIFICATION;
}
