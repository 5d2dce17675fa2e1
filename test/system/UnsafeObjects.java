// Unsafe makes an object without its constructor, reaches fields by offset, and throws what it is given.
// OPTIONS: --sun-misc-unsafe-memory-access=allow
// CHECK: blank: 0
// CHECK: thrown: java.io.IOException: unchecked

import module java.base;
import sun.misc.Unsafe;

class UnsafeObjects {
    static class Counter {
        static int total = 40;
        long count = 1;
    }

    static void main(String[] args) throws Exception {
        Unsafe unsafe = TheUnsafe.get();
        Counter blank = (Counter) unsafe.allocateInstance(Counter.class);
        Probe.show("blank", () -> blank.count);
        unsafe.putLong(blank, unsafe.objectFieldOffset(Counter.class.getDeclaredField("count")), 9);
        Probe.show("by offset", () -> blank.count);
        Field total = Counter.class.getDeclaredField("total");
        Probe.show("static", () -> unsafe.getAndAddInt(unsafe.staticFieldBase(total), unsafe.staticFieldOffset(total), 2) + " " + Counter.total);
        Probe.show("abstract", () -> unsafe.allocateInstance(Number.class));
        Probe.show("interface", () -> unsafe.allocateInstance(Runnable.class));
        Probe.show("array", () -> unsafe.allocateInstance(int[].class));
        Probe.show("primitive", () -> unsafe.allocateInstance(int.class));
        Probe.attempt("thrown", () -> unsafe.throwException(new IOException("unchecked")));
        double[] loads = {-1, -1, -1};
        Probe.show("loads", () -> unsafe.getLoadAverage(loads, 2) + " " + (loads[1] >= 0) + " " + loads[2]);
    }
}
