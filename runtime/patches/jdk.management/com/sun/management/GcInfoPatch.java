package com.sun.management;

import com.sun.management.internal.GcInfoBuilder;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.lang.management.MemoryUsage;

@Patch(GcInfo.class)
public final class GcInfoPatch {
    @Alias
    public GcInfoPatch(GcInfoBuilder builder, long number, long start, long end, MemoryUsage[] before,
            MemoryUsage[] after, Object[] attributes) {}
}
