package sun.management;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.HeapStatistics;

@Patch(GarbageCollectorImpl.class)
final class GarbageCollectorImplPatch {
    @Replace
    long getCollectionCount() {
        return new HeapStatistics().collections();
    }

    @Replace
    long getCollectionTime() {
        return new HeapStatistics().timeInCollections();
    }
}
