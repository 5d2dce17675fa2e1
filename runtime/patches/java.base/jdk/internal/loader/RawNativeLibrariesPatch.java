package jdk.internal.loader;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.foreign.SharedLibraries;

@Patch(RawNativeLibraries.class)
final class RawNativeLibrariesPatch {
    @Replace
    static boolean load0(RawNativeLibraryImplPatch library, String name) {
        library.handle = SharedLibraries.open(name);
        return library.handle != 0;
    }

    @Replace
    static void unload0(String name, long library) {
        SharedLibraries.close(library);
    }

    @Patch(name = "jdk.internal.loader.RawNativeLibraries$RawNativeLibraryImpl")
    static final class RawNativeLibraryImplPatch {
        @Alias long handle;
    }
}
