// Young collections and full ones are counted apart.
// CHECK:      allocation counts as young: true
// CHECK-NEXT: System.gc() counts as full: true

import java.lang.management.*;
import java.util.List;

public class TwoCollectors {
    static volatile Object sink;

    public static void main(String[] args) {
        List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
        GarbageCollectorMXBean young = collectors.getFirst(), full = collectors.getLast();
        long before = young.getCollectionCount();
        for (int i = 0; i < 10_000_000 && young.getCollectionCount() == before; i++) sink = new byte[10_000];
        System.out.println("allocation counts as young: " + (young.getCollectionCount() > before));
        before = full.getCollectionCount();
        System.gc();
        System.out.println("System.gc() counts as full: " + (full != young && full.getCollectionCount() > before));
    }
}
