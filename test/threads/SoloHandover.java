// A monitor still excludes when other threads break in on one that has long been its only user.
// CHECK: lost 0
import java.util.concurrent.locks.LockSupport;

public class SoloHandover {
    private static final Object LOCK = new Object();
    private static long count;
    private static volatile boolean isOver;

    private static void add() {
        synchronized (LOCK) {
            long before = count;
            synchronized (LOCK) {
                count = before + 1;
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        long[] added = new long[1];
        Thread busy = Thread.ofPlatform().start(() -> {
            for (; !isOver; added[0]++) {
                add();
            }
        });
        int visits = 100;
        int addsInVisit = 2000;
        for (int i = 0; i < visits; i++) {
            // Long enough for the busy thread to get the monitors to itself again.
            LockSupport.parkNanos(5_000_000);
            Thread.Builder builder = i % 2 == 0 ? Thread.ofPlatform() : Thread.ofVirtual();
            Thread visitor = builder.start(() -> {
                for (int left = addsInVisit; left > 0; left--) {
                    add();
                }
            });
            visitor.join();
        }
        isOver = true;
        busy.join();
        System.out.println("lost " + (added[0] + (long)visits * addsInVisit - count));
    }
}
