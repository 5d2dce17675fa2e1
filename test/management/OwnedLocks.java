// A thread's information lists the monitors and locks that it holds, although no other thread wants them.
// CHECK: monitors: {{\[\[}}OwnedLocks$Constant, [J, java.lang.Class]]
// CHECK: synchronizers: {{\[\[}}java.util.concurrent.locks.ReentrantLock$NonfairSync]]
// CHECK: of a waiter: {{\[\[}}[B]]
// CHECK: afterwards: [0]

import java.lang.management.*;
import java.util.*;
import java.util.concurrent.locks.ReentrantLock;

class OwnedLocks {
    static final class Constant {}

    static final Constant CONSTANT = new Constant();

    static ThreadInfo infoOf(Thread thread) {
        return ManagementFactory.getThreadMXBean().getThreadInfo(new long[] {thread.threadId()}, true, true)[0];
    }

    static List<String> namesOf(LockInfo[] locks) {
        return Arrays.stream(locks).map(LockInfo::getClassName).sorted().toList();
    }

    static volatile Object shared;

    static synchronized void showOwn() {
        long[] local = new long[1];
        shared = local;
        ReentrantLock lock = new ReentrantLock();
        lock.lock();
        synchronized (CONSTANT) {
            synchronized (local) {
                ThreadInfo info = infoOf(Thread.currentThread());
                Beans.show("monitors", namesOf(info.getLockedMonitors()));
                Beans.show("synchronizers", namesOf(info.getLockedSynchronizers()));
            }
        }
        lock.unlock();
    }

    static void main(String[] args) throws Exception {
        showOwn();
        Object outer = new byte[0];
        Object released = new char[0];
        Thread waiter = Thread.ofPlatform().daemon().start(() -> {
            synchronized (outer) {
                synchronized (released) {
                    try {
                        released.wait();
                    } catch (InterruptedException end) {
                        return;
                    }
                }
            }
        });
        while (waiter.getState() != Thread.State.WAITING || infoOf(waiter).getLockOwnerId() != -1) {
            Thread.sleep(1);
        }
        Beans.show("of a waiter", namesOf(infoOf(waiter).getLockedMonitors()));
        waiter.interrupt();
        Beans.show("afterwards", infoOf(Thread.currentThread()).getLockedMonitors().length);
    }
}
