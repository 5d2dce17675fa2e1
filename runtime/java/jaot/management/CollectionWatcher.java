package jaot.management;

import com.sun.management.internal.GarbageCollectorExtImplPatch;
import jaot.threads.Threads;
import java.lang.management.MemoryUsage;
import sun.management.Sensor;

/**
 * Sends the notifications of the memory beans, from a thread that starts with the first threshold or
 * listener.
 */
public final class CollectionWatcher implements Runnable {
    private static CollectionWatcher started;

    public volatile GarbageCollectorExtImplPatch youngNotifier;
    public volatile GarbageCollectorExtImplPatch fullNotifier;
    public volatile Sensor usageSensor;
    public volatile Sensor collectionSensor;
    /** Zero turns a threshold off. */
    public volatile long usageThreshold;
    public volatile long collectionThreshold;

    private long collectionsSeen = new HeapStatistics().collections();

    private CollectionWatcher() {}

    public static synchronized CollectionWatcher start() {
        if (started == null) {
            CollectionWatcher watcher = new CollectionWatcher();
            Thread thread = new Thread(Threads.systemGroup(), watcher, "Notification Thread", 0, false);
            thread.setDaemon(true);
            thread.start();
            started = watcher;
        }
        return started;
    }

    @Override
    public void run() {
        while (true) {
            HeapStatistics.awaitCollection(collectionsSeen++);
            try {
                HeapStatistics.Cycle cycle = new HeapStatistics().collection(collectionsSeen);
                if (cycle != null) {
                    report(cycle);
                }
            } catch (RuntimeException | Error fromListenerOrNoRoom) {
                // As on HotSpot, the next notifications must still go out.
            }
        }
    }

    private void report(HeapStatistics.Cycle cycle) {
        GarbageCollectorExtImplPatch target = cycle.wasFull() ? fullNotifier : youngNotifier;
        if (target != null) {
            target.createGCNotification(System.currentTimeMillis(),
                    (cycle.wasFull() ? MemoryBeans.FULL : MemoryBeans.YOUNG).getName(),
                    cycle.wasFull() ? "end of major GC" : "end of minor GC", cycle.cause(),
                    MemoryBeans.describe(cycle, target.getGcInfoBuilder()));
        }
        // Usage only grows between collections, so its extremes are just before and after one.
        if (usageSensor != null) {
            if (exceeds(cycle.before(), usageThreshold) && !usageSensor.isOn()) {
                usageSensor.trigger(1, cycle.before());
            }
            if (!exceeds(cycle.after(), usageThreshold)) {
                usageSensor.clear();
            }
        }
        if (!cycle.wasFull()) {
            return;
        }
        if (exceeds(cycle.after(), collectionThreshold)) {
            collectionSensor.trigger(1, cycle.after());
        } else if (collectionSensor != null) {
            collectionSensor.clear();
        }
    }

    private static boolean exceeds(MemoryUsage usage, long threshold) {
        return threshold != 0 && usage.getUsed() >= threshold;
    }
}
