// Unsafe allocates, fills, copies, resizes and frees memory, and a segment copies with its bytes swapped.
// OPTIONS: --sun-misc-unsafe-memory-access=allow
// CHECK: copied: [0, 7, 7, 7, 0]
// CHECK: too much: java.lang.OutOfMemoryError

import module java.base;
import sun.misc.Unsafe;

class RawMemory {
    static void main(String[] args) throws Exception {
        Unsafe unsafe = TheUnsafe.get();
        long first = unsafe.allocateMemory(16);
        unsafe.setMemory(first, 16, (byte) 7);
        long grown = unsafe.reallocateMemory(first, 1_000_000);
        byte[] bytes = new byte[5];
        unsafe.copyMemory(null, grown + 13, bytes, unsafe.arrayBaseOffset(byte[].class) + 1, 3);
        Probe.show("copied", () -> bytes);
        Probe.show("too much", () -> unsafe.allocateMemory(Long.MAX_VALUE / 2));
        Probe.show("too much more", () -> unsafe.reallocateMemory(grown, Long.MAX_VALUE / 2));
        Probe.show("negative", () -> unsafe.allocateMemory(-1));
        unsafe.freeMemory(grown);
        for (Class<?> type : List.of(byte[].class, char[].class, double[].class)) {
            Probe.show("scale", () -> unsafe.arrayIndexScale(type));
        }
        MemorySegment counting = MemorySegment.ofArray(new long[] {0x0807060504030201L, 0x100f0e0d0c0b0a09L});
        for (ValueLayout layout : List.of(ValueLayout.JAVA_SHORT, ValueLayout.JAVA_INT, ValueLayout.JAVA_LONG)) {
            MemorySegment swapped = Arena.ofAuto().allocate(16, 8);
            MemorySegment.copy(counting, layout, 0, swapped, layout.withOrder(ByteOrder.BIG_ENDIAN), 0, 16 / layout.byteSize());
            Probe.show("swapped", () -> swapped.toArray(ValueLayout.JAVA_BYTE));
        }
    }
}
