// A weak global reference still gives its object while that is finalized, and is cleared later.
// CHECK: lost in a finalizer: 0

import java.util.concurrent.atomic.AtomicInteger;

public class WeakInFinalizer {
    static final int COUNT = 100;
    static final AtomicInteger finalized = new AtomicInteger(), lost = new AtomicInteger();
    static final long[] references = new long[COUNT];

    static native long refer(Object object);

    static native Object follow(long reference);

    static class Watched {
        int index;

        @Override
        @SuppressWarnings("removal")
        protected void finalize() {
            if (follow(references[index]) != this) {
                lost.incrementAndGet();
            }
            finalized.incrementAndGet();
        }
    }

    static int countCleared() {
        int cleared = 0;
        for (long reference : references) {
            cleared += follow(reference) == null ? 1 : 0;
        }
        return cleared;
    }

    public static void main(String[] args) throws Exception {
        System.loadLibrary("references");
        for (int i = 0; i < COUNT; i++) {
            Watched watched = new Watched();
            watched.index = i;
            references[i] = refer(watched);
        }
        // A stale word on a stack may keep a few.
        while (finalized.get() < COUNT - 10 || countCleared() < COUNT - 10) {
            System.gc();
            Thread.sleep(10);
        }
        System.out.println("lost in a finalizer: " + lost);
    }
}
