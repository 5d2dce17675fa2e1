// A scoped value keeps its binding across a yield.
// ALSO: -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.virtualThreadScheduler.parallelism=4
// ALSO: JAOT_GC_STRESS=50 -Djdk.virtualThreadScheduler.parallelism=3
// CHECK: scoped: inner outer

public class ScopedValues extends Virtual {
    static final ScopedValue<String> NAME = ScopedValue.newInstance();

    public static void main(String[] args) throws InterruptedException {
        start(() -> {
            ScopedValue.where(NAME, "outer").run(() -> {
                String inner = ScopedValue.where(NAME, "inner").call(() -> {
                    NAME.get();
                    Thread.yield();
                    return NAME.get();
                });
                System.out.println("scoped: " + inner + " " + NAME.get());
            });
        }).join();
    }
}
