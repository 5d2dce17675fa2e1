// Structures and unions pass by value both ways, in each class of the calling convention.
// CHECK:         three bytes: 010203 -> 020304
// CHECK-COUNT-5: : ok
// CHECK-NEXT:    crowded: 42.5

import static java.lang.foreign.MemoryLayout.*;
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.util.HexFormat;

public class Structures extends Linking {
    static final StructLayout MIXED = structLayout(JAVA_INT, JAVA_FLOAT, JAVA_DOUBLE.withName("c"));

    static String echo(String name, GroupLayout layout) throws Throwable {
        MemorySegment value = ARENA.allocate(layout);
        for (int i = 0; i < layout.byteSize(); i++) value.set(JAVA_BYTE, i, (byte)(i + 1));
        MemorySegment result = (MemorySegment)function(name, FunctionDescriptor.of(layout, layout, ADDRESS))
                .invokeExact((SegmentAllocator)ARENA, value, stub(FunctionDescriptor.of(layout, layout), got -> got[0]));
        byte[] before = value.toArray(JAVA_BYTE), after = result.toArray(JAVA_BYTE);
        boolean isRight = before.length > 3;
        for (int i = 0; i < before.length; i++) isRight &= after[i] == before[i] + 1;
        return isRight ? "ok" : HexFormat.of().formatHex(before) + " -> " + HexFormat.of().formatHex(after);
    }

    public static void main(String[] args) {
        Probe.show("three bytes", () -> echo("bytes", structLayout(sequenceLayout(3, JAVA_BYTE))));
        Probe.show("floats", () -> echo("floats", structLayout(sequenceLayout(3, JAVA_FLOAT))));
        Probe.show("mixed", () -> echo("mixed", MIXED));
        Probe.show("reversed", () -> echo("reversed", structLayout(JAVA_DOUBLE, JAVA_LONG)));
        Probe.show("union", () -> echo("either", unionLayout(sequenceLayout(2, JAVA_DOUBLE), JAVA_INT)));
        Probe.show("large", () -> echo("large", structLayout(sequenceLayout(2, JAVA_DOUBLE), JAVA_LONG)));
        MemorySegment mixed = MemorySegment.ofArray(new long[] {(long)Float.floatToIntBits(2) << 32 | 1, Double.doubleToLongBits(3)});
        Probe.show("crowded", () -> function("crowded", FunctionDescriptor.of(JAVA_DOUBLE, JAVA_DOUBLE, JAVA_LONG, JAVA_LONG,
                JAVA_LONG, JAVA_LONG, JAVA_LONG, MIXED, MIXED, JAVA_DOUBLE)).invoke(0.5, 1, 2, 3, 4, 5, mixed, mixed, 15));
    }
}
