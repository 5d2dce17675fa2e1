// Where the processor makes a null check, what came before the fault has happened, and nothing after it.
// That holds on every kind of thread, with the signal blocked, and near the end of the stack.
// RUN: %java -XX:-OmitStackTraceInFastThrow %main > expected && FileCheck %s < expected
// RUN: %app %case | diff expected -
// RUN: /usr/bin/env --block-signal=SEGV %app %case | diff expected -

// CHECK: 1 7 Cannot assign field "value"

public class NullFaults {
    static NullFaults none;
    static int[] noArray;
    static int step;

    NullFaults next;
    int value;
    volatile long stamp;

    static int second(NullFaults first) { return first.next.value; }
    int constant() { return 1; }

    static void report(Runnable action) {
        long kept = step * 31L + 7;
        try {
            action.run();
        } catch (NullPointerException e) {
            System.out.println(step + " " + kept + " " + e.getMessage() + " at " + e.getStackTrace()[0]);
        }
    }

    static void tryAll() {
        NullFaults one = new NullFaults();
        one.next = step < 0 ? one : null;
        report(() -> second(none));
        report(() -> second(one));
        report(() -> { step = 1; none.value = 5; step = 2; });
        report(() -> { step = 3; step = none.constant(); });
        report(() -> { one.value = 4; step = one.value; step = (int) none.stamp; });
        report(() -> { NullFaults lost = none; step = 5; lost.value++; lost.next = one; });
        report(() -> noArray[step = 6] = 1);
        report(() -> { synchronized (none) { step = 7; } });
    }

    static int depth(NullFaults node) {
        try {
            return depth(node) + 1;
        } catch (StackOverflowError e) {
            return second(node);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        if (args.length > 0) {
            none = new NullFaults();
            noArray = new int[1];
        }
        tryAll();
        Thread.ofPlatform().start(NullFaults::tryAll).join();
        Thread.ofVirtual().start(() -> { Thread.yield(); tryAll(); }).join();
        report(() -> depth(none));
    }
}
