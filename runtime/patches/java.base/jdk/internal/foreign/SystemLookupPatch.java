package jdk.internal.foreign;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.foreign.StandardLibraries;
import java.lang.foreign.SymbolLookup;

@Patch(SystemLookup.class)
final class SystemLookupPatch {
    @Replace("The JDK searches from a library of its own, which only depends on libc and libm.")
    static SymbolLookup sysLookup() {
        return new StandardLibraries();
    }
}
