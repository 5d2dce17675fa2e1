// A clone is finalized like any other object.
// CHECK: finalized: 100

import java.util.concurrent.atomic.AtomicInteger;

public class FinalizedClones {
    static final AtomicInteger FINALIZED = new AtomicInteger();

    static class Resource {
        @Override
        @SuppressWarnings("removal")
        protected void finalize() {
            FINALIZED.incrementAndGet();
        }
    }

    static class Copyable extends Resource implements Cloneable {
        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    static Copyable original;

    public static void main(String[] args) throws Exception {
        original = new Copyable();
        for (int i = 0; i < 100; i++) original.copy();
        while (FINALIZED.get() < 100) {
            System.gc();
            Thread.sleep(10);
        }
        System.out.println("finalized: " + FINALIZED);
    }
}
