package java.util.concurrent;

import jaot.annotation.Alias;
import jaot.annotation.Deferred;
import jaot.annotation.Patch;

@Patch(DelayScheduler.class)
final class DelaySchedulerPatch {
    @Alias @Deferred static long nanoTimeOffset;
}
