// A virtual thread that parks in an initialiser keeps its carrier, and still wakes when it is interrupted.
// CHECK: woken: true

import module java.base;

class PinnedThread {
    static class Parking {
        static final boolean WAS_INTERRUPTED = parkUntilInterrupted();
    }

    static boolean parkUntilInterrupted() {
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
        }
        return true;
    }

    static void main(String[] args) throws Exception {
        Thread thread = Thread.ofVirtual().start(() -> Probe.show("woken", () -> Parking.WAS_INTERRUPTED));
        Await.until(() -> thread.getState() == Thread.State.WAITING);
        Probe.show("has a carrier", () -> thread.toString().contains("@ForkJoinPool"));
        thread.interrupt();
        thread.join();
    }
}
