// SIGQUIT prints each thread with its locks, and any deadlock. The program goes on.
// RUN: %python %S/Inputs/thread_dump.py %app %case | FileCheck --match-full-lines %s

// CHECK:      Full thread dump {{.*}}
// CHECK:      "main" #3 {{.*}}prio=5{{.*}}
// CHECK-NEXT: java.lang.Thread.State: WAITING{{.*}}
// CHECK-NEXT: at {{.*}}java.lang.Object.wait0({{.*}}Native Method)
// CHECK-NEXT: - waiting on <0x{{.*}}> (a java.lang.Thread)
// CHECK:      "left" #{{.*}} daemon prio=5{{.*}}
// CHECK-NEXT: java.lang.Thread.State: BLOCKED{{.*}}
// CHECK-NEXT: at ThreadDump.lambda$deadlock${{.*}}(ThreadDump.java:{{.*}})
// CHECK-NEXT: - waiting to lock <0x{{.*}}> (a java.lang.Object)
// CHECK:      "right" #{{.*}}
// CHECK:      - parking to wait for <0x{{.*}}> (a java.util.concurrent.locks.ReentrantLock$NonfairSync)
// CHECK:      Found one Java-level deadlock:
// CHECK-NEXT: "left" waits for a lock held by "right"
// CHECK-NEXT: "right" waits for a lock held by "left"
// CHECK-NEXT: goes on until: status 143

import java.util.concurrent.Phaser;
import java.util.concurrent.locks.ReentrantLock;

public class ThreadDump extends Threads {
    static void deadlock() throws InterruptedException {
        Object monitor = new Object();
        ReentrantLock lock = new ReentrantLock();
        Phaser both = new Phaser(2);
        Thread main = Thread.currentThread();
        Thread left = Thread.ofPlatform().daemon().name("left").start(() -> {
            lock.lock();
            both.arriveAndAwaitAdvance();
            synchronized (monitor) { lock.unlock(); }
        });
        Thread right = Thread.ofPlatform().name("right").start(() -> {
            synchronized (monitor) {
                both.arriveAndAwaitAdvance();
                lock.lock();
            }
        });
        new Thread(() -> {
            while (!lock.hasQueuedThreads()) Thread.yield();
            await(right, Thread.State.WAITING);
            await(left, Thread.State.BLOCKED);
            await(main, Thread.State.WAITING);
            System.out.println("ready");
        }).start();
        left.join();
    }

    public static void main(String[] args) throws InterruptedException {
        deadlock();
    }
}
