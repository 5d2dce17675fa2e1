// RMI can tell how long ago the last collection was.
// OPTIONS: --add-opens=java.rmi/sun.rmi.transport=ALL-UNNAMED
// CHECK: since the collection: true

import module java.base;

class CollectionAge {
    static void main(String[] args) throws Exception {
        Method age = Class.forName("sun.rmi.transport.GC").getMethod("maxObjectInspectionAge");
        age.setAccessible(true);
        Thread.sleep(50);
        long start = System.nanoTime();
        System.gc();
        long millis = (long) age.invoke(null);
        // The clock of collections counts whole milliseconds.
        Probe.show("since the collection", () -> 0 <= millis && millis <= (System.nanoTime() - start) / 1_000_000 + 2);
    }
}
