// FatalError prints its message and the stack, and aborts.
// RUN: not --crash %app %case | FileCheck %s

// CHECK:      FATAL ERROR in native method: given up
// CHECK-NEXT: at FatalError.fail(Native Method)

public class FatalError {
    static native void fail();

    public static void main(String[] args) {
        System.loadLibrary("fatal");
        fail();
    }
}
