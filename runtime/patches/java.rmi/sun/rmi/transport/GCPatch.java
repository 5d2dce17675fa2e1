package sun.rmi.transport;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.HeapStatistics;

@Patch(GC.class)
final class GCPatch {
    /** Milliseconds since the last collection. RMI asks for one when that grows too long. */
    @Replace
    static long maxObjectInspectionAge() {
        HeapStatistics heap = new HeapStatistics();
        HeapStatistics.Cycle last = heap.collection(heap.collections());
        return heap.uptime() - (last == null ? 0 : last.end());
    }
}
