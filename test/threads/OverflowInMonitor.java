// A thread with the least stack overflows in a synchronized method, and leaves the monitor.
// CHECK: overflow in a monitor: free

public class OverflowInMonitor {
    static synchronized void recurse() { recurse(); }

    public static void main(String[] args) throws InterruptedException {
        Thread small = new Thread(null, () -> {
            try {
                recurse();
            } catch (StackOverflowError e) {
                System.out.println("overflow in a monitor: " + (Thread.holdsLock(OverflowInMonitor.class) ? "held" : "free"));
            }
        }, "small", 1);
        small.start();
        small.join();
    }
}
