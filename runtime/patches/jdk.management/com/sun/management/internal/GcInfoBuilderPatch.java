package com.sun.management.internal;

import com.sun.management.GcInfo;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.HeapStatistics;
import jaot.management.MemoryBeans;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.MemoryUsage;

/** As on HotSpot, a collection has one attribute beyond the standard ones. */
@Patch(GcInfoBuilder.class)
final class GcInfoBuilderPatch {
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
        HeapStatistics.Cycle last = new HeapStatistics().last(collector == MemoryBeans.FULL);
        return last == null ? null : MemoryBeans.describe(last, (GcInfoBuilder)(Object)this);
    }
}
