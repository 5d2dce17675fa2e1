package java.util.concurrent;

import jaot.annotation.Alias;
import jaot.annotation.Mutable;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(ConcurrentHashMap.class)
public final class ConcurrentHashMapPatch {
    /** Set again when the process starts. */
    @Alias @Mutable public static int NCPU;

    @Replace("counts the processors, but the class must initialise at build time, where one thread runs")
    private static void runtimeSetup() {
        NCPU = 1;
    }

    @Replace("the answer is precomputed, which keeps the parser of generic signatures out")
    static Class<?> comparableClassFor(Object key) {
        return key instanceof Comparable && ClassPatch.of(key.getClass()).comparesToItself() ? key.getClass()
                                                                                             : null;
    }
}
