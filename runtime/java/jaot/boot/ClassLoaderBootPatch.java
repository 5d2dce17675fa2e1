package jaot.boot;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(ClassLoader.class)
final class ClassLoaderBootPatch {
    @Alias static native ClassLoader getBuiltinAppClassLoader();

    @Alias static native ClassLoader initSystemClassLoader();
}
