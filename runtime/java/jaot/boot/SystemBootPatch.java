package jaot.boot;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.util.Properties;

@Patch(System.class)
final class SystemBootPatch {
    @Alias static Properties props;
    @Alias static String lineSeparator;
    @Alias static ModuleLayer bootLayer;

    @Alias static native void setJavaLangAccess();
}
