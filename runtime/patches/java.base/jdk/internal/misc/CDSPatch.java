package jdk.internal.misc;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** Class data sharing is off: nothing is archived, and nothing is being dumped. */
@Patch(CDS.class)
final class CDSPatch {
    @Replace
    static int getCDSConfigStatus() {
        return 0;
    }

    @Replace
    static void initializeFromArchive(Class<?> type) {}

    /** Salts the iteration order of Set.of and Map.of. With zero they would read the clock. */
    @Replace
    static long getRandomSeedForDumping() {
        return 0x6A616F74;
    }
}
