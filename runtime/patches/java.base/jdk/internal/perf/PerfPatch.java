package jdk.internal.perf;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

@Patch(Perf.class)
final class PerfPatch {
    /** No tool attaches to read the counters, so they need no shared memory. */
    @Replace
    ByteBuffer createLong(String name, int variability, int units, long value) {
        return ByteBuffer.allocate(Long.BYTES).order(ByteOrder.nativeOrder()).putLong(0, value);
    }
}
