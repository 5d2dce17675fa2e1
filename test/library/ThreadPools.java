// The threads of a pool share locks, barriers and queues, and its tasks fail, time out and are cancelled.

import module java.base;

class ThreadPools {
    static long counter;

    static void show(String label, Callable<?> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getName() + " caused by " + e.getCause());
        }
    }

    static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        ReentrantLock lock = new ReentrantLock();
        CyclicBarrier barrier = new CyclicBarrier(4, () -> System.out.println("barrier at " + counter));
        List<Callable<Integer>> tasks = new ArrayList<>();
        for (int t = 0; t < 4; t++) {
            tasks.add(() -> {
                for (int i = 0; i < 50_000; i++) {
                    lock.lock();
                    try {
                        counter++;
                    } finally {
                        lock.unlock();
                    }
                }
                return barrier.await();
            });
        }
        show("arrivals", () -> pool.invokeAll(tasks).stream().map(Future::resultNow).sorted().toList());
        show("failure", () -> pool.submit(() -> 1 / args.length).get());
        CountDownLatch never = new CountDownLatch(1);
        Future<?> stuck = pool.submit(() -> never.await(1, TimeUnit.HOURS));
        show("timeout", () -> stuck.get(20, TimeUnit.MILLISECONDS));
        show("cancel", () -> stuck.cancel(true) + " " + stuck.state());
        SynchronousQueue<String> handoff = new SynchronousQueue<>();
        pool.submit(() -> handoff.offer("by hand", 1, TimeUnit.HOURS));
        show("handoff", handoff::take);
        ReentrantReadWriteLock shared = new ReentrantReadWriteLock();
        shared.readLock().lock();
        show("read lock", () -> pool.submit(() -> shared.writeLock().tryLock() + " " + shared.readLock().tryLock()).get());
        pool.shutdown();
        show("terminated", () -> pool.awaitTermination(1, TimeUnit.MINUTES));
        show("rejected", () -> pool.submit(() -> 1));
        try (ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor()) {
            Semaphore ticks = new Semaphore(0);
            timer.scheduleAtFixedRate(ticks::release, 0, 2, TimeUnit.MILLISECONDS);
            show("ticks", () -> ticks.tryAcquire(5, 1, TimeUnit.MINUTES));
        }
    }
}
