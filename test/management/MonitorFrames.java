// Each monitor of a thread comes with the frame that entered it, once for each time that it did.
// CHECK: own: {{\[}}[I in inner, [B in inner, [J in middle, [J in outer, java.lang.Class in outer]
// CHECK-NEXT: after an exit: {{\[}}[J in middle, [J in outer, java.lang.Class in outer]
// CHECK-NEXT: after a throw: {{\[}}[J in middle, [J in outer, java.lang.Class in outer]
// CHECK-NEXT: of a blocked thread: {{\[}}[C in holdAndBlock]
// CHECK-NEXT: of a running thread: {{\[}}[S in spin]
// CHECK-NEXT: of a deep thread: 40

import java.lang.management.*;
import java.util.*;

class MonitorFrames {
    static volatile Object shared;
    static volatile boolean spins;

    /** A compiler may remove a lock that no other thread can see. */
    static Object escaped(Object lock) {
        shared = lock;
        return shared == lock ? lock : null;
    }

    static List<String> monitorsOf(Thread thread) {
        ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(new long[] {thread.threadId()}, true, false)[0];
        List<String> found = new ArrayList<>();
        for (MonitorInfo monitor : info.getLockedMonitors()) {
            if (!info.getStackTrace()[monitor.getLockedStackDepth()].equals(monitor.getLockedStackFrame())) {
                throw new AssertionError(monitor);
            }
            found.add(monitor.getClassName() + " in " + monitor.getLockedStackFrame().getMethodName());
        }
        return found;
    }

    static void show(String label, Object value) {
        System.out.println(label + ": " + value);
    }

    static void inner(boolean throwing) {
        synchronized (escaped(new byte[0])) {
            synchronized (escaped(new int[0])) {
                if (throwing) {
                    throw new IllegalStateException();
                }
                List<String> found = monitorsOf(Thread.currentThread());
                show("own", found);
            }
        }
    }

    static void middle(Object again) {
        synchronized (again) {
            inner(false);
            show("after an exit", monitorsOf(Thread.currentThread()));
            try {
                inner(true);
            } catch (IllegalStateException expected) {
                show("after a throw", monitorsOf(Thread.currentThread()));
            }
        }
    }

    static synchronized void outer() {
        Object lock = escaped(new long[0]);
        synchronized (lock) {
            middle(lock);
        }
    }

    static void holdAndBlock(Object wanted) {
        synchronized (escaped(new char[0])) {
            synchronized (wanted) {
                wanted.notify();
            }
        }
    }

    static void spin() {
        synchronized (escaped(new short[0])) {
            spins = true;
            while (spins) {
                Thread.onSpinWait();
            }
        }
    }

    static int descend(int left) {
        synchronized (escaped(new Object())) {
            return left == 1 ? monitorsOf(Thread.currentThread()).size() : descend(left - 1);
        }
    }

    static void main(String[] args) throws Exception {
        outer();
        Object wanted = new Object();
        synchronized (wanted) {
            Thread blocked = Thread.ofPlatform().start(() -> holdAndBlock(wanted));
            while (blocked.getState() != Thread.State.BLOCKED) {
                Thread.sleep(1);
            }
            show("of a blocked thread", monitorsOf(blocked));
        }
        Thread spinner = Thread.ofPlatform().start(MonitorFrames::spin);
        while (!spins) {
            Thread.sleep(1);
        }
        show("of a running thread", monitorsOf(spinner));
        spins = false;
        show("of a deep thread", descend(40));
    }
}
