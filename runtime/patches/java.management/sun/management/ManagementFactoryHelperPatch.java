package sun.management;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;

@Patch(ManagementFactoryHelper.class)
public final class ManagementFactoryHelperPatch {
    @Alias
    public static native MemoryPoolMXBean createMemoryPool(
            String name, boolean isHeap, long usageThreshold, long collectionThreshold);

    @Alias public static native MemoryManagerMXBean createMemoryManager(String name);
}
