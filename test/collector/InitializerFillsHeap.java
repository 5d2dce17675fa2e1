// An initialiser that dies of a full heap is named as the cause when its class is used again.
// RUN: %java -Xmx16m %main > expected && FileCheck --match-full-lines %s < expected
// RUN: %app -Xmx16m %case | diff expected -

// After earlier errors, there is no room to describe this one.
// RUN: %app -Xmx16m %case 1 2 3 4 5 | diff expected -

// CHECK: Could not initialize class InitializerFillsHeap$Greedy: true

public class InitializerFillsHeap {
    record Link(Link next) {}

    static Link chain;

    static int fill() {
        for (;;) chain = new Link(chain);
    }

    static class Greedy {
        static int size = fill();
    }

    public static void main(String[] args) {
        for (int i = 0; i < args.length; i++) {
            try {
                fill();
            } catch (OutOfMemoryError full) {
                // This uses up the room that the runtime keeps for making errors.
            }
        }
        try {
            Greedy.size++;
        } catch (OutOfMemoryError full) {
            chain = null;
        }
        try {
            Greedy.size++;
        } catch (NoClassDefFoundError e) {
            System.out.println(e.getMessage() + ": " + String.valueOf(e.getCause()).contains("OutOfMemoryError"));
        }
    }
}
