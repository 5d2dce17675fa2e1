package jaot.management;

import com.sun.management.GcInfo;
import com.sun.management.GcInfoPatch;
import com.sun.management.internal.GarbageCollectorExtImpl;
import com.sun.management.internal.GcInfoBuilder;
import jaot.annotation.CFunction;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import sun.management.ManagementFactoryHelperPatch;

/** There are two pools: the heap, with a manager for each kind of collection, and the executable itself. */
public final class MemoryBeans {
    /** Monitors tell by its name which pool holds the objects that outlive collections. */
    public static final MemoryPoolMXBean HEAP =
            ManagementFactoryHelperPatch.createMemoryPool("Old Gen", true, 0, 0);
    public static final GarbageCollectorExtImpl YOUNG = new GarbageCollectorExtImpl("Young");
    public static final GarbageCollectorExtImpl FULL = new GarbageCollectorExtImpl("MarkSweep");
    private static final long NO_THRESHOLD = -1;
    public static final MemoryPoolMXBean EXECUTABLE =
            ManagementFactoryHelperPatch.createMemoryPool("Executable", false, NO_THRESHOLD, NO_THRESHOLD);
    public static final MemoryManagerMXBean LOADER =
            ManagementFactoryHelperPatch.createMemoryManager("Executable Loader");

    private MemoryBeans() {}

    public static MemoryUsage executableUsage() {
        long size = executableSize();
        return new MemoryUsage(size, size, size, size);
    }

    /** Gives the usage of each pool, in the order of getMemoryPools0. */
    public static GcInfo describe(HeapStatistics.Cycle cycle, GcInfoBuilder builder) {
        MemoryUsage[] before = {cycle.before(), executableUsage()};
        MemoryUsage[] after = {cycle.after(), executableUsage()};
        Object[] attributes = {HeapStatistics.markerCount()};
        return (GcInfo)(Object) new GcInfoPatch(
                builder, cycle.number(), cycle.start(), cycle.end(), before, after, attributes);
    }

    @CFunction("jaot_executable_size") private static native long executableSize();
}
