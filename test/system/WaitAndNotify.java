// Waiting needs the monitor, and ends by a notice, an interrupt or the time.
// CHECK: wait without the monitor: java.lang.IllegalMonitorStateException
// CHECK: interrupted: java.lang.InterruptedException

import module java.base;

class WaitAndNotify {
    static void main(String[] args) throws Exception {
        Object lock = new Object();
        Probe.attempt("wait without the monitor", lock::wait);
        Probe.attempt("notify without it", lock::notify);
        Probe.attempt("notifyAll without it", lock::notifyAll);
        Probe.show("held by null", () -> Thread.holdsLock(null));
        synchronized (lock) {
            Probe.attempt("negative", () -> lock.wait(-1));
            Probe.attempt("timed", () -> lock.wait(1));
            Probe.show("held", () -> Thread.holdsLock(lock));
        }
        for (String way : List.of("notified", "all notified", "interrupted")) {
            Thread waiter = Thread.ofPlatform().start(() -> {
                synchronized (lock) {
                    Probe.attempt(way, lock::wait);
                }
            });
            Await.until(() -> waiter.getState() == Thread.State.WAITING);
            synchronized (lock) {
                switch (way) {
                    case "notified" -> lock.notify();
                    case "all notified" -> lock.notifyAll();
                    default -> waiter.interrupt();
                }
            }
            waiter.join();
        }
    }
}
