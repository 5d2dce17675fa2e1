// A thread whose stack can't be had does not start, and the program goes on.
// RUN: prlimit --as=4294967296 %app %case | FileCheck --match-full-lines %s

// CHECK:      unable to create native thread: {{.*}}
// CHECK-NEXT: NEW

public class NoRoomForThread {
    public static void main(String[] args) {
        Thread huge = new Thread(null, () -> {}, "huge", 64L << 30);
        try {
            huge.start();
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage() + "\n" + huge.getState());
        }
    }
}
