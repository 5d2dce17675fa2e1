// -Xss sets the stack of the main thread and of the others.
// RUN: %app -Xss200k %case | FileCheck -DOUTCOME=overflow %s
// RUN: %app -Xss100m %case | FileCheck -DOUTCOME=fits %s

// CHECK:      main: [[OUTCOME]]
// CHECK-NEXT: other: [[OUTCOME]]

public class StackSize {
    static volatile int deepest;

    /** The store after the call keeps the optimiser from making a loop of this. */
    static void descend(int left) {
        if (left > 0) descend(left - 1);
        deepest = left;
    }

    public static void main(String[] args) {
        Runnable attempt = () -> {
            String outcome = "fits";
            try {
                descend(500_000);
            } catch (StackOverflowError e) {
                outcome = "overflow";
            }
            System.out.println(Thread.currentThread().getName() + ": " + outcome);
        };
        attempt.run();
        new Thread(attempt, "other").start();
    }
}
