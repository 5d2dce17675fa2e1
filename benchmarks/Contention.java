import java.lang.ref.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.IntConsumer;
import java.util.stream.*;

/** Threads under load: Contention MODE.... Results go to stdout, times to stderr. */
public class Contention {
    static long counter;
    static volatile Object sink;
    record Pair(Object left, Object right) {}

    public static void main(String[] args) throws Exception {
        for (String mode : args) {
            long start = System.nanoTime();
            System.out.println(mode + " " + run(mode));
            System.err.println(mode + "_ms=" + (System.nanoTime() - start) / 1_000_000);
        }
    }

    static void inThreads(int count, Thread.Builder builder, IntConsumer work) throws Exception {
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) {
            int id = i;
            threads[i] = builder.start(() -> work.accept(id));
        }
        for (Thread each : threads)
            each.join();
    }

    static void allocate(long count) {
        Object[] ring = new Object[256];
        sink = ring;
        for (long i = 0; i < count; i++)
            ring[(int)i & 255] = new Pair(new int[(int)i & 15], null);
    }

    static long descend(int depth) {
        if (depth > 0)
            return descend(depth - 1) + (counter & 1) + 1;
        for (int i = 0; i < 200_000; i++)
            Thread.yield();
        return 0;
    }

    static long run(String mode) throws Exception {
        counter = 0;
        Thread.Builder platform = Thread.ofPlatform(), virtual = Thread.ofVirtual();
        switch (mode) {
        case "alloc1" -> allocate(32_000_000);
        case "alloc64" -> inThreads(64, platform, id -> allocate(500_000));
        case "idle1000" -> { // one thread allocates beside 1,000 that sleep
            CountDownLatch done = new CountDownLatch(1);
            for (int i = 0; i < 1000; i++)
                Thread.ofPlatform().daemon().start(() -> {
                    try {
                        done.await();
                    } catch (InterruptedException e) {
                    }
                });
            allocate(32_000_000);
            done.countDown();
        }
        case "medium8" ->
            inThreads(8, platform, id -> {
                Object[] ring = new Object[16];
                sink = ring;
                for (int i = 0; i < 1_000_000; i++)
                    ring[i & 15] = new byte[300 + (i & 511)];
            });
        case "large" -> {
            Object[] ring = new Object[16];
            sink = ring;
            for (int i = 0; i < 500_000; i++)
                ring[i & 15] = new byte[8192];
        }
        case "weak" ->
            inThreads(4, platform, id -> {
                Object[] ring = new Object[16];
                sink = ring;
                for (int i = 0; i < 2_000_000; i++)
                    ring[i & 15] = new WeakReference<>(new Object());
            });
        case "sync" -> {
            Object lock = new Object();
            inThreads(8, platform, id -> {
                for (int i = 0; i < 2_000_000; i++)
                    synchronized (lock) {
                        counter++;
                    }
            });
        }
        case "lock" -> {
            Lock lock = new ReentrantLock();
            inThreads(8, platform, id -> {
                for (int i = 0; i < 2_000_000; i++) {
                    lock.lock();
                    try {
                        counter++;
                    } finally {
                        lock.unlock();
                    }
                }
            });
        }
        case "queue" -> {
            BlockingQueue<Integer> queue = new LinkedBlockingQueue<>(1024);
            LongAdder sum = new LongAdder();
            inThreads(8, platform, id -> {
                try {
                    for (int i = 0; i < 500_000; i++)
                        if (id < 4)
                            queue.put(i);
                        else
                            sum.add(queue.take());
                } catch (InterruptedException e) {
                }
            });
            return sum.sum();
        }
        case "parallel" -> {
            long total = 0;
            for (int i = 0; i < 3; i++)
                total += IntStream.range(0, 2_000_000)
                                 .parallel()
                                 .boxed()
                                 .collect(Collectors.groupingBy(n -> "k" + n % 1000, Collectors.counting()))
                                 .size();
            return total;
        }
        case "million" -> {
            CountDownLatch all = new CountDownLatch(1_000_000);
            inThreads(1_000_000, virtual, id -> {
                all.countDown();
                try {
                    all.await();
                } catch (InterruptedException e) {
                }
            });
        }
        case "deepyield" -> inThreads(2, virtual, id -> descend(2000));
        case "vsync" -> {
            Object lock = new Object();
            inThreads(10_000, virtual, id -> {
                for (int i = 0; i < 20; i++)
                    synchronized (lock) {
                        counter++;
                        Thread.yield();
                    }
            });
        }
        default -> throw new IllegalArgumentException(mode);
        }
        return counter;
    }
}
