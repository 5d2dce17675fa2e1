package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaders;

/** Opens the object that stands for the boot loader to this package. */
@Patch(ClassLoaders.class)
final class BootLoaderAlias {
    @Alias static native BuiltinClassLoader bootLoader();
}
