// The beans of memory tell what is in use, and notify of a collection and of a threshold.
// OPTIONS: -Xmx200m -XX:+UseG1GC
// CHECK:      heap: [true, 200, true]
// CHECK-NEXT: notified: [end of major GC, true, true]
// CHECK-NEXT: direct: [3]

import static java.lang.management.ManagementFactory.*;

import com.sun.management.GarbageCollectionNotificationInfo;
import java.lang.management.*;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.management.*;
import javax.management.openmbean.CompositeData;

public class MemoryBeans {
    static Object retained;

    public static void main(String[] args) throws Exception {
        MBeanServer server = getPlatformMBeanServer();
        MemoryPoolMXBean pool = getMemoryPoolMXBeans().stream()
                .filter(one -> one.getType() == MemoryType.HEAP && one.isUsageThresholdSupported()).findAny().get();
        var requested = new CompletableFuture<GarbageCollectionNotificationInfo>();
        for (GarbageCollectorMXBean collector : getGarbageCollectorMXBeans()) {
            ((NotificationEmitter) collector).addNotificationListener((note, _) -> {
                var info = GarbageCollectionNotificationInfo.from((CompositeData) note.getUserData());
                if (info.getGcCause().equals("System.gc()")) {
                    requested.complete(info);
                }
            }, null, null);
        }
        var exceeded = new CompletableFuture<MemoryNotificationInfo>();
        ((NotificationEmitter) getMemoryMXBean()).addNotificationListener(
                (note, _) -> exceeded.complete(MemoryNotificationInfo.from((CompositeData) note.getUserData())), null, null);
        pool.setCollectionUsageThreshold(50 << 20);
        retained = List.of(new byte[60 << 20], ByteBuffer.allocateDirect(3 << 20));
        System.gc();
        MemoryUsage heap = getMemoryMXBean().getHeapMemoryUsage();
        Beans.show("heap", heap.getUsed() > 60 << 20, heap.getMax() >> 20, pool.getPeakUsage().getUsed() > 60 << 20);
        Beans.show("notified", requested.get().getGcAction(),
                requested.get().getGcInfo().getMemoryUsageAfterGc().get(pool.getName()).getUsed() > 60 << 20,
                exceeded.get().getPoolName().equals(pool.getName()));
        Beans.show("direct", (Long) server.getAttribute(new ObjectName("java.nio:type=BufferPool,name=direct"), "MemoryUsed") >> 20);
    }
}
