package java.util.concurrent;

import jaot.annotation.Alias;
import jaot.annotation.Deferred;
import jaot.annotation.Patch;

@Patch(CompletableFuture.class)
final class CompletableFuturePatch {
    @Alias @Deferred static ForkJoinPool ASYNC_POOL;
}
