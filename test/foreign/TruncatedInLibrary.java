// Atomic operations and the JDK's own routines throw on a mapping whose file has shrunk. HotSpot crashes in some of these.
// RUN: %app %case | FileCheck --match-full-lines %s

// CHECK-COUNT-10: {{.*}}: a fault occurred in an unsafe memory access operation
// CHECK-NEXT:     grown again: 42

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.zip.*;

public class TruncatedInLibrary extends Truncation {
    static final VarHandle INT = ValueLayout.JAVA_INT.varHandle();

    static void update(Checksum checksum, ByteBuffer buffer) {
        checksum.update(buffer.duplicate());
    }

    public static void main(String[] args) throws Exception {
        truncate();
        expectFault("add", () -> sink = (int) INT.getAndAdd(segment, 8192L, 1));
        expectFault("or", () -> sink = (int) INT.getAndBitwiseOr(segment, 8192L, 1));
        expectFault("mismatch", () -> sink = segment.mismatch(MemorySegment.ofArray(new byte[SIZE])));
        expectFault("load", buffer::load);
        expectFault("crc32", () -> update(new CRC32(), buffer));
        expectFault("crc32c", () -> update(new CRC32C(), buffer));
        expectFault("adler32", () -> update(new Adler32(), buffer));
        expectFault("deflate", () -> {
            Deflater deflater = new Deflater();
            deflater.setInput(buffer.duplicate());
            deflater.deflate(new byte[SIZE]);
        });
        Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) field.get(null);
        expectFault("unsafe", () -> {
            unsafe.putInt(segment.address() + 8192, 1);
            Thread.sleep(1);
        });
        Thread.startVirtualThread(() -> {
            try {
                expectFault("virtual thread", () -> sink = buffer.get(5000));
            } catch (Exception e) {
                throw new AssertionError(e);
            }
        }).join();
        grow();
    }
}
