// References are cleared by the program or by the collector, which also queues them and runs finalizers.
// CHECK: cleared: false true
// CHECK: collected: queued and finalized

import module java.base;

class ClearedReferences {
    static volatile boolean isFinalized;

    @Override
    protected void finalize() {
        isFinalized = true;
    }

    static void main(String[] args) throws Exception {
        Object kept = new Object();
        var queue = new ReferenceQueue<>();
        for (Reference<Object> each : List.of(new WeakReference<>(kept, queue), new PhantomReference<>(kept, queue))) {
            System.gc();
            Probe.show("alive", () -> each.refersTo(kept) + " " + each.refersTo(null));
            each.clear();
            Probe.show("cleared", () -> each.refersTo(kept) + " " + each.refersTo(null));
        }
        // A stale word on a stack may keep a few objects alive.
        List<Reference<Object>> many = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            many.add(new PhantomReference<>(new Object(), queue));
            new ClearedReferences();
        }
        Await.until(() -> {
            System.gc();
            return isFinalized && queue.poll() != null;
        });
        System.out.println("collected: queued and finalized");
        Reference.reachabilityFence(many);
    }
}
