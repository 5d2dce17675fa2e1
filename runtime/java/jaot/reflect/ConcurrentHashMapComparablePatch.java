package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.util.concurrent.ConcurrentHashMap;

@Patch(ConcurrentHashMap.class)
final class ConcurrentHashMapComparablePatch {
    @Replace("the answer is precomputed, which keeps the parser of generic signatures out")
    static Class<?> comparableClassFor(Object key) {
        return key instanceof Comparable && Mirror.mirrorOf(key.getClass()).comparesToItself()
                ? key.getClass()
                : null;
    }
}
