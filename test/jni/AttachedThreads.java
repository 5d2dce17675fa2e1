// A thread of C attaches, with every signal blocked, and its end releases its monitors.
// On purpose, a thread that ends without detaching is detached, which the JVM does not do.
// RUN: %app %case | FileCheck --match-full-lines %s
// RUN: env JAOT_GC_STRESS=500 %app %case | FileCheck --match-full-lines %s

// CHECK:      attached: from-c false main, detach under Java -1
// CHECK-NEXT: attached: Thread-0 true main, detach under Java -1
// CHECK-NEXT: afterwards: false false unlocked

import java.util.ArrayList;
import java.util.List;

public class AttachedThreads {
    static final List<Thread> attached = new ArrayList<>();

    static native void runThreads(Object lock);
    static native int detach();

    static void onThread() {
        Thread self = Thread.currentThread();
        attached.add(self);
        System.gc();
        System.out.println("attached: " + self.getName() + " " + self.isDaemon() + " "
                + self.getThreadGroup().getName() + ", detach under Java " + detach());
    }

    public static void main(String[] args) {
        System.loadLibrary("attach");
        Object lock = new Object();
        runThreads(lock);
        synchronized (lock) {
            System.out.println("afterwards: " + attached.get(0).isAlive() + " " + attached.get(1).isAlive() + " unlocked");
        }
    }
}
