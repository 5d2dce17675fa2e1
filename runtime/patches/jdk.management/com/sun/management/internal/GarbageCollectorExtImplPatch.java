package com.sun.management.internal;

import com.sun.management.GcInfo;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.CollectionWatcher;
import jaot.management.MemoryBeans;

@Patch(GarbageCollectorExtImpl.class)
public final class GarbageCollectorExtImplPatch {
    @Alias public native GcInfoBuilder getGcInfoBuilder();

    @Alias
    public native void createGCNotification(
            long time, String collector, String action, String cause, GcInfo info);

    @Replace
    void setNotificationEnabled(com.sun.management.GarbageCollectorMXBean collector, boolean enabled) {
        if (collector == MemoryBeans.FULL) {
            CollectionWatcher.start().fullNotifier = enabled ? this : null;
        } else {
            CollectionWatcher.start().youngNotifier = enabled ? this : null;
        }
    }
}
