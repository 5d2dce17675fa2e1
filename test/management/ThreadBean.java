// The threads' bean finds a deadlock, describes its threads, and has counts and times.
// CHECK: deadlock: [2, null]
// CHECK: blocked: [BLOCKED, [I, parked, 0, 1, ThreadBean, true, true]

import static java.lang.management.ManagementFactory.*;

import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.Phaser;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class ThreadBean {
    public static void main(String[] args) throws InterruptedException {
        ThreadMXBean threads = getThreadMXBean();
        threads.setThreadContentionMonitoringEnabled(true);
        long started = threads.getTotalStartedThreadCount();
        Beans.show("calm", (Object) threads.findDeadlockedThreads());
        Object monitor = new int[0];
        Lock lock = new ReentrantLock();
        Phaser holding = new Phaser(2);
        Thread parked = Thread.ofPlatform().daemon().name("parked").start(() -> {
            synchronized (monitor) {
                holding.arriveAndAwaitAdvance();
                lock.lock();
            }
        });
        Thread blocked = Thread.ofPlatform().daemon().name("blocked").start(() -> {
            lock.lock();
            holding.arriveAndAwaitAdvance();
            synchronized (monitor) {
                lock.unlock();
            }
        });
        while (threads.findDeadlockedThreads() == null) {
            Thread.sleep(1);
        }
        Beans.show("deadlock", threads.findDeadlockedThreads().length, threads.findMonitorDeadlockedThreads());
        for (ThreadInfo info : threads.getThreadInfo(new long[] {parked.threadId(), blocked.threadId()}, true, true)) {
            Beans.show(info.getThreadName(), info.getThreadState(), info.getLockInfo().getClassName(), info.getLockOwnerName(),
                    info.getLockedMonitors().length, info.getLockedSynchronizers().length,
                    info.getStackTrace()[0].getClassName(), info.getBlockedCount() + info.getWaitedCount() > 0,
                    info.getBlockedTime() >= 0);
        }
        Beans.show("counts", threads.getTotalStartedThreadCount() - started, threads.getPeakThreadCount() >= threads.getThreadCount(),
                threads.getThreadCount() - threads.getDaemonThreadCount(), threads.getThreadInfo(Long.MAX_VALUE));
        Beans.show("time", threads.getThreadCpuTime(parked.threadId()) > 0, threads.getThreadUserTime(parked.threadId()) >= 0,
                threads.getThreadCpuTime(Long.MAX_VALUE));
    }
}
