package sun.management;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.HeapStatistics;
import jaot.management.MemoryBeans;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;

@Patch(MemoryImpl.class)
final class MemoryImplPatch {
    @Replace
    static MemoryPoolMXBean[] getMemoryPools0() {
        return new MemoryPoolMXBean[] {MemoryBeans.HEAP, MemoryBeans.EXECUTABLE};
    }

    @Replace
    static MemoryManagerMXBean[] getMemoryManagers0() {
        return new MemoryManagerMXBean[] {MemoryBeans.YOUNG, MemoryBeans.FULL, MemoryBeans.LOADER};
    }

    @Replace
    MemoryUsage getMemoryUsage0(boolean heap) {
        return heap ? new HeapStatistics().now() : MemoryBeans.executableUsage();
    }

    @Replace
    void setVerboseGC(boolean on) {
        HeapStatistics.logCollections(on);
    }
}
