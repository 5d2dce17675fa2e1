package jaot.management;

import com.sun.management.GcInfo;
import com.sun.management.internal.GarbageCollectorExtImpl;
import com.sun.management.internal.GcInfoBuilder;
import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import sun.management.GarbageCollectorImpl;
import sun.management.ManagementFactoryHelper;
import sun.management.Sensor;

/** There are two pools, each with its manager: the heap, and the code and data of the executable. */
final class MemoryBeans {
    static final MemoryPoolMXBean HEAP = Helper.createMemoryPool("Heap", true, 0, 0);
    static final GarbageCollectorExtImpl COLLECTOR = new GarbageCollectorExtImpl("MarkSweep");
    private static final long NO_THRESHOLD = -1;
    private static final MemoryPoolMXBean EXECUTABLE =
            Helper.createMemoryPool("Executable", false, NO_THRESHOLD, NO_THRESHOLD);
    private static final MemoryManagerMXBean LOADER = Helper.createMemoryManager("Executable Loader");

    private MemoryBeans() {}

    private static MemoryUsage executableUsage() {
        long size = executableSize();
        return new MemoryUsage(size, size, size, size);
    }

    /** Gives the usage of each pool, in the order of getMemoryPools0. */
    static GcInfo describe(HeapStatistics.Cycle cycle, GcInfoBuilder builder) {
        MemoryUsage[] before = {cycle.before(), executableUsage()};
        MemoryUsage[] after = {cycle.after(), executableUsage()};
        Object[] attributes = {HeapStatistics.markerCount()};
        return (GcInfo)(Object) new Info(
                builder, cycle.number(), cycle.start(), cycle.end(), before, after, attributes);
    }

    @CFunction("jaot_executable_size") private static native long executableSize();

    @Patch(ManagementFactoryHelper.class)
    static final class Helper {
        @Alias
        static native MemoryPoolMXBean createMemoryPool(
                String name, boolean isHeap, long usageThreshold, long collectionThreshold);

        @Alias static native MemoryManagerMXBean createMemoryManager(String name);
    }

    @Patch(name = "sun.management.MemoryImpl")
    static final class Whole {
        @Replace
        static MemoryPoolMXBean[] getMemoryPools0() {
            return new MemoryPoolMXBean[] {HEAP, EXECUTABLE};
        }

        @Replace
        static MemoryManagerMXBean[] getMemoryManagers0() {
            return new MemoryManagerMXBean[] {COLLECTOR, LOADER};
        }

        @Replace
        MemoryUsage getMemoryUsage0(boolean heap) {
            return heap ? new HeapStatistics().now() : executableUsage();
        }

        @Replace
        void setVerboseGC(boolean on) {
            HeapStatistics.logCollections(on);
        }
    }

    @Patch(name = "sun.management.MemoryManagerImpl")
    static final class Manager {
        @Replace
        MemoryPoolMXBean[] getMemoryPools0() {
            return new MemoryPoolMXBean[] {(Object)this == COLLECTOR ? HEAP : EXECUTABLE};
        }
    }

    /** Only the heap has thresholds. */
    @Patch(name = "sun.management.MemoryPoolImpl")
    static final class Pool {
        @Alias boolean isHeap;

        @Replace
        MemoryUsage getUsage0() {
            return isHeap ? new HeapStatistics().now() : executableUsage();
        }

        @Replace
        MemoryUsage getPeakUsage0() {
            return isHeap ? new HeapStatistics().peak() : executableUsage();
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
            HeapStatistics.Cycle last = heap.collection(heap.collections());
            return last != null ? last.after()
                                : new MemoryUsage(heap.now().getInit(), 0, 0, heap.now().getMax());
        }

        @Replace
        MemoryManagerMXBean[] getMemoryManagers0() {
            return new MemoryManagerMXBean[] {isHeap ? COLLECTOR : LOADER};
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

    @Patch(GarbageCollectorImpl.class)
    static final class Collector {
        @Replace
        long getCollectionCount() {
            return new HeapStatistics().collections();
        }

        @Replace
        long getCollectionTime() {
            return new HeapStatistics().timeInCollections();
        }
    }

    @Patch(GarbageCollectorExtImpl.class)
    static final class Notifier {
        @Alias native GcInfoBuilder getGcInfoBuilder();

        @Alias
        native void createGCNotification(
                long time, String collector, String action, String cause, GcInfo info);

        @Replace
        void setNotificationEnabled(com.sun.management.GarbageCollectorMXBean collector, boolean enabled) {
            CollectionWatcher.start().notifier = enabled ? this : null;
        }
    }

    /** As on HotSpot, a collection has one attribute beyond the standard ones. */
    @Patch(GcInfoBuilder.class)
    static final class InfoBuilder {
        @Replace
        int getNumGcExtAttributes(GarbageCollectorMXBean collector) {
            return 1;
        }

        @Replace
        void fillGcAttributeInfo(GarbageCollectorMXBean collector, int count, String[] names, char[] types,
                String[] descriptions) {
            names[0] = "GcThreadCount";
            types[0] = 'I';
            descriptions[0] = "Number of GC threads";
        }

        @Replace
        GcInfo getLastGcInfo0(GarbageCollectorMXBean collector, int count, Object[] values, char[] types,
                MemoryUsage[] before, MemoryUsage[] after) {
            HeapStatistics heap = new HeapStatistics();
            HeapStatistics.Cycle last = heap.collection(heap.collections());
            return last == null ? null : describe(last, (GcInfoBuilder)(Object)this);
        }
    }

    @Patch(GcInfo.class)
    static final class Info {
        @Alias
        Info(GcInfoBuilder builder, long number, long start, long end, MemoryUsage[] before,
                MemoryUsage[] after, Object[] attributes) {}
    }
}
