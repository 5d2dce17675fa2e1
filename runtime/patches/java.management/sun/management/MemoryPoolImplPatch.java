package sun.management;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.CollectionWatcher;
import jaot.management.HeapStatistics;
import jaot.management.MemoryBeans;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryUsage;

/** Only the heap has thresholds. */
@Patch(MemoryPoolImpl.class)
final class MemoryPoolImplPatch {
    @Alias boolean isHeap;

    @Replace
    MemoryUsage getUsage0() {
        return isHeap ? new HeapStatistics().now() : MemoryBeans.executableUsage();
    }

    @Replace
    MemoryUsage getPeakUsage0() {
        return isHeap ? new HeapStatistics().peak() : MemoryBeans.executableUsage();
    }

    @Replace
    void resetPeakUsage0() {
        if (isHeap) {
            HeapStatistics.resetPeak();
        }
    }

    @Replace
    MemoryUsage getCollectionUsage0() {
        if (!isHeap) {
            return null;
        }
        HeapStatistics heap = new HeapStatistics();
        HeapStatistics.Cycle last = heap.last(/* full= */ true);
        return last != null ? last.after() : new MemoryUsage(heap.now().getInit(), 0, 0, heap.now().getMax());
    }

    @Replace
    MemoryManagerMXBean[] getMemoryManagers0() {
        return isHeap ? new MemoryManagerMXBean[] {MemoryBeans.YOUNG, MemoryBeans.FULL}
                      : new MemoryManagerMXBean[] {MemoryBeans.LOADER};
    }

    @Replace
    void setUsageThreshold0(long old, long threshold) {
        CollectionWatcher.start().usageThreshold = threshold;
    }

    @Replace
    void setCollectionThreshold0(long old, long threshold) {
        CollectionWatcher.start().collectionThreshold = threshold;
    }

    @Replace
    void setPoolUsageSensor(Sensor sensor) {
        CollectionWatcher.start().usageSensor = sensor;
    }

    @Replace
    void setPoolCollectionSensor(Sensor sensor) {
        CollectionWatcher.start().collectionSensor = sensor;
    }
}
