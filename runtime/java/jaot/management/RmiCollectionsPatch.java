package jaot.management;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(name = "sun.rmi.transport.GC")
final class RmiCollectionsPatch {
    /** Milliseconds since the last collection. RMI asks for one when that grows too long. */
    @Replace
    static long maxObjectInspectionAge() {
        HeapStatistics heap = new HeapStatistics();
        HeapStatistics.Cycle last = heap.collection(heap.collections());
        return heap.uptime() - (last == null ? 0 : last.end());
    }
}
