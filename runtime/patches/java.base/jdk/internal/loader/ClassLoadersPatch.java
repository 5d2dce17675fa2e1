package jdk.internal.loader;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(ClassLoaders.class)
final class ClassLoadersPatch {
    @Alias static native jdk.internal.loader.BuiltinClassLoader bootLoader();
}
