package jdk.internal.foreign.abi.fallback;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(LibFallback.class)
final class LibFallbackPatch {
    @Replace("Only a JDK for a processor with no linker of its own has the library.")
    static boolean tryLoadLibrary() {
        return false;
    }
}
