package sun.management;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.HeapStatistics;
import jaot.management.MemoryBeans;

@Patch(GarbageCollectorImpl.class)
final class GarbageCollectorImplPatch {
    @Replace
    long getCollectionCount() {
        HeapStatistics.Cycle last = new HeapStatistics().last((Object)this == MemoryBeans.FULL);
        return last == null ? 0 : last.number();
    }

    @Replace
    long getCollectionTime() {
        return new HeapStatistics().timeInCollections((Object)this == MemoryBeans.FULL);
    }
}
