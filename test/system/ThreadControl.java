// A thread is named, ranked, listed, parked and interrupted, and the kernel knows it by its name.
// CHECK: kernel's name: renamed
// CHECK: sleep: java.lang.InterruptedException: sleep interrupted

import module java.base;

class ThreadControl {
    static volatile boolean released;

    static void main(String[] args) throws Exception {
        Thread worker = new Thread(() -> {
            Thread.currentThread().setName("renamed");
            Probe.show("kernel's name", () -> Files.readString(Path.of("/proc/thread-self/comm")).strip());
            Thread.yield();
            Probe.attempt("sleep", () -> Thread.sleep(Long.MAX_VALUE));
            Probe.show("flag", Thread::interrupted);
            while (!released) {
                LockSupport.park();
            }
        });
        worker.start();
        Await.until(() -> worker.getState() == Thread.State.TIMED_WAITING);
        worker.setPriority(Thread.MIN_PRIORITY);
        Probe.show("listed", () -> Thread.getAllStackTraces().containsKey(worker) + " " + Thread.activeCount());
        Probe.attempt("start again", worker::start);
        worker.interrupt();
        Await.inside(worker, "park");
        released = true;
        LockSupport.unpark(worker);
        worker.join();
        Probe.show("ended", () -> worker.getState() + " " + worker.getPriority());
        Thread.currentThread().interrupt();
        Probe.show("own flag", () -> Thread.interrupted() + " " + Thread.interrupted());
    }
}
