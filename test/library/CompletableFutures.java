// Futures are combined across threads, and pass on failures and time-outs.

import module java.base;

class CompletableFutures {
    static void show(String label, Callable<?> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getName() + " caused by " + e.getCause());
        }
    }

    static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        show("future chain", () -> CompletableFuture.supplyAsync(() -> 6, pool)
                .thenCombineAsync(CompletableFuture.supplyAsync(() -> 7), (a, b) -> a * b)
                .thenCompose(n -> CompletableFuture.failedFuture(new IllegalStateException("at " + n)))
                .exceptionally(Throwable::toString).join());
        show("future timeout", () -> new CompletableFuture<>().orTimeout(10, TimeUnit.MILLISECONDS).join());
        pool.shutdown();
    }
}
