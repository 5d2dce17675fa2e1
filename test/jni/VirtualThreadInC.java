// A virtual thread can yield above a frame of C, and C can tell that it is virtual.
// ALSO: JAOT_GC_STRESS=500
// CHECK: virtual: true

public class VirtualThreadInC {
    public static void main(String[] args) throws InterruptedException {
        Thread.startVirtualThread(() -> ThroughC.run(() -> {
            Thread.yield();
            Probe.show("virtual", () -> ThroughC.isVirtual(Thread.currentThread()));
        })).join();
    }
}
