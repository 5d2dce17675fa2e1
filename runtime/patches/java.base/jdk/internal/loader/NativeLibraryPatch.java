package jdk.internal.loader;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.foreign.SharedLibraries;

@Patch(NativeLibrary.class)
final class NativeLibraryPatch {
    @Replace
    static long findEntry0(long library, String symbol) {
        return SharedLibraries.find(library, symbol);
    }
}
