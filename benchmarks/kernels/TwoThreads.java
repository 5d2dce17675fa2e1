import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Two threads on shared monitors and a ConcurrentHashMap. Every update commutes. */
public class TwoThreads {
    static final class Counter {
        private long value;

        synchronized void add(long amount) {
            value += amount;
        }

        synchronized long get() {
            return value;
        }
    }

    static final Map<Integer, Long> totals = new ConcurrentHashMap<>();
    static final Map<Integer, String> names = new ConcurrentHashMap<>();
    static final AtomicLong letters = new AtomicLong();

    static void work(long seed, int steps, Counter[] shared) {
        Counter own = new Counter();
        long state = seed;
        for (int step = 0; step < steps; step++) {
            state ^= state << 13;
            state ^= state >>> 7;
            state ^= state << 17;
            int key = (int)((state >>> 20) % shared.length);
            shared[key].add(state & 0xff);
            own.add(names.computeIfAbsent(key, k -> "key" + k).length());
            if (step % 4 == 0) {
                totals.merge(key, state & 0xfff, Long::sum);
            }
        }
        letters.addAndGet(own.get());
    }

    public static void main(String[] args) throws InterruptedException {
        int steps = Integer.parseInt(args[0]);
        Counter[] shared = new Counter[Integer.parseInt(args[1])];
        for (int i = 0; i < shared.length; i++) {
            shared[i] = new Counter();
        }
        Thread other = new Thread(() -> work(steps * 31L + 1, steps, shared));
        other.start();
        work(steps * 37L + 2, steps, shared);
        other.join();
        long counted = 0, merged = 0;
        for (int key = 0; key < shared.length; key++) {
            counted = counted * 31 + shared[key].get();
            merged = merged * 31 + totals.getOrDefault(key, 0L);
        }
        System.out.println("counted " + counted);
        System.out.println("merged " + merged);
        System.out.println("letters " + letters.get());
    }
}
