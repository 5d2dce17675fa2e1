package java.util.concurrent;

import jaot.annotation.Alias;
import jaot.annotation.Deferred;
import jaot.annotation.Patch;

@Patch(ForkJoinPool.class)
final class ForkJoinPoolPatch {
    @Alias @Deferred static ForkJoinPool common;
}
