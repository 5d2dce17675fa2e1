// A var handle follows a path into a layout, until the arena is closed.
// CHECK: path: 2.5 -> 3.5

import static java.lang.foreign.MemoryLayout.*;
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.VarHandle;

public class LayoutPaths {
    static final StructLayout MIXED = structLayout(JAVA_INT, JAVA_FLOAT, JAVA_DOUBLE.withName("c"));

    public static void main(String[] args) {
        SequenceLayout table = sequenceLayout(4, MIXED);
        VarHandle cell = table.varHandle(PathElement.sequenceElement(), PathElement.groupElement("c"));
        Arena shared = Arena.ofShared();
        MemorySegment rows = shared.allocate(table);
        cell.set(rows, 0L, 2L, 2.5);
        Probe.showBriefly("path", () -> cell.getAndSet(rows, 0L, 2L, 3.5) + " -> " + rows.get(JAVA_DOUBLE, 40));
        shared.close();
        Probe.showBriefly("shared arena", () -> cell.get(rows, 0L, 2L));
    }
}
