// The trace of a thread that sleeps or is blocked, alone and among all threads. One that has ended has none.
// CHECK: sleeping: java.base/java.lang.Thread.sleepNanos0(Native Method) [rest]
// CHECK: ended: 0 false

import java.util.Map;

public class TracesOfWaiting extends Threads {
    static volatile int started;

    static void rest() {
        try {
            Thread.sleep(3_600_000);
        } catch (InterruptedException e) {
            started++;
        }
    }

    static synchronized void enter() { started++; }

    public static void main(String[] args) throws InterruptedException {
        Thread sleeper = start(TracesOfWaiting::rest, Thread.State.TIMED_WAITING);
        System.out.println("sleeping: " + sleeper.getStackTrace()[0] + " " + own(TracesOfWaiting.class, sleeper.getStackTrace()));
        Thread blocked;
        synchronized (TracesOfWaiting.class) {
            blocked = start(TracesOfWaiting::enter, Thread.State.BLOCKED);
            System.out.println("blocked: " + own(TracesOfWaiting.class, blocked.getStackTrace()));
        }
        blocked.join();

        Map<Thread, StackTraceElement[]> all = Thread.getAllStackTraces();
        System.out.println("all: " + own(TracesOfWaiting.class, all.get(Thread.currentThread()))
                + " " + own(TracesOfWaiting.class, all.get(sleeper)));
        sleeper.interrupt();
        sleeper.join();
        System.out.println("ended: " + sleeper.getStackTrace().length + " "
                + Thread.getAllStackTraces().containsKey(sleeper));
    }
}
