// Contention, VarHandles and concurrent collections lose no update when four threads contend.

import module java.base;

class Contention {
    static final VarHandle COUNT;
    static final VarHandle TOTAL;
    static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);

    static final AtomicLongFieldUpdater<Contention> UPDATED = AtomicLongFieldUpdater.newUpdater(Contention.class, "updated");
    static final ThreadLocal<int[]> OWN = ThreadLocal.withInitial(() -> new int[1]);
    static final InheritableThreadLocal<String> INHERITED = new InheritableThreadLocal<>();

    static double total;
    int count;
    volatile long updated;

    static {
        try {
            COUNT = MethodHandles.lookup().findVarHandle(Contention.class, "count", int.class);
            TOTAL = MethodHandles.lookup().findStaticVarHandle(Contention.class, "total", double.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    static void main(String[] args) throws Exception {
        Contention shared = new Contention();
        AtomicInteger ticket = new AtomicInteger();
        AtomicInteger computed = new AtomicInteger();
        AtomicReference<Long> boxed = new AtomicReference<>(0L);
        LongAdder adder = new LongAdder();
        byte[] neighbours = new byte[4];
        var map = new ConcurrentHashMap<Integer, LongAdder>();
        var queue = new ConcurrentLinkedQueue<String>();
        var sorted = new ConcurrentSkipListSet<Integer>();
        INHERITED.set("from main");
        Thread[] workers = new Thread[4];
        for (int t = 0; t < workers.length; t++) {
            int id = t;
            workers[t] = Thread.ofPlatform().start(() -> {
                for (int i = 0; i < 20_000; i++) {
                    COUNT.getAndAdd(shared, 1);
                    TOTAL.getAndAdd(0.5);
                    BYTES.getAndAdd(neighbours, id, (byte) (id + 1));
                    UPDATED.addAndGet(shared, 1L << 32);
                    boxed.updateAndGet(n -> n + 1);
                    adder.add(i);
                    sorted.add(ticket.incrementAndGet() % 1000);
                    map.computeIfAbsent(i % 5000, key -> {
                        computed.incrementAndGet();
                        return new LongAdder();
                    }).increment();
                    OWN.get()[0]++;
                }
                queue.add(OWN.get()[0] + " " + INHERITED.get());
            });
        }
        for (Thread worker : workers) {
            worker.join();
        }
        System.out.println("handles: " + shared.count + " " + total + " " + Arrays.toString(neighbours));
        System.out.println("atomics: " + ticket + " " + shared.updated + " " + boxed + " " + adder);
        System.out.println("collections: " + map.size() + " " + computed + " " + map.get(77) + " " + sorted.size());
        System.out.println("locals: " + queue + " " + OWN.get()[0]);
    }
}
