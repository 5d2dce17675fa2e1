package java.util;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(HashMap.class)
final class HashMapPatch {
    @Replace("the answer is precomputed, which keeps the parser of generic signatures out")
    static Class<?> comparableClassFor(Object key) {
        return key instanceof Comparable && ClassPatch.of(key.getClass()).comparesToItself() ? key.getClass()
                                                                                             : null;
    }
}
