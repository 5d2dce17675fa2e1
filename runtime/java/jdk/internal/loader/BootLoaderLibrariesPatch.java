package jdk.internal.loader;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(BootLoader.class)
final class BootLoaderLibrariesPatch {
    @Replace("The natives of the JDK are in the executable.")
    static void loadLibrary(String name) {}
}
