package jdk.internal.misc;

import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.exceptions.MemoryFaults;

/** The natives of Unsafe for blocks of memory. A null base makes the offset an address. */
@Patch(Unsafe.class)
final class UnsafeMemoryPatch {
    @Replace
    long allocateMemory0(long size) {
        return malloc(size);
    }

    @Replace
    long reallocateMemory0(long address, long size) {
        return realloc(address, size);
    }

    @Replace
    void freeMemory0(long address) {
        free(address);
    }

    @Replace
    void setMemory0(Object base, long offset, long size, byte value) {
        fillBytes(base, offset, size, value);
        MemoryFaults.check();
    }

    @Replace
    void copyMemory0(Object source, long sourceOffset, Object target, long targetOffset, long size) {
        moveBytes(source, sourceOffset, target, targetOffset, size);
        MemoryFaults.check();
    }

    @Replace
    void copySwapMemory0(
            Object source, long sourceOffset, Object target, long targetOffset, long size, long elementSize) {
        moveBytes(source, sourceOffset, target, targetOffset, size);
        swapBytes(target, targetOffset, size, elementSize);
        MemoryFaults.check();
    }

    @CFunction("malloc") private static native long malloc(long size);

    @CFunction("realloc") private static native long realloc(long address, long size);

    @CFunction("free") private static native void free(long address);

    @CFunction("jaot_fill_bytes")
    private static native void fillBytes(Object base, long offset, long size, int value);

    @CFunction("jaot_move_bytes")
    private static native void moveBytes(
            Object source, long sourceOffset, Object target, long targetOffset, long size);

    @CFunction("jaot_swap_bytes")
    private static native void swapBytes(Object base, long offset, long size, long elementSize);
}
