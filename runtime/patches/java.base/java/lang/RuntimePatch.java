package java.lang;

import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Runtime.class)
final class RuntimePatch {
    @Replace
    int availableProcessors() {
        return processorCount();
    }

    @Replace
    long freeMemory() {
        return freeBytes();
    }

    @Replace
    long totalMemory() {
        return heapSize();
    }

    @Replace
    long maxMemory() {
        return heapLimit();
    }

    @Replace
    void gc() {
        collect();
    }

    @CFunction("jaot_processor_count") private static native int processorCount();

    @CFunction("jaot_heap_free_bytes") private static native long freeBytes();

    @CFunction("jaot_heap_size") private static native long heapSize();

    @CFunction("jaot_heap_limit") private static native long heapLimit();

    @CFunction("jaot_heap_collect") private static native void collect();
}
