// A crash in C names the function and its library, and prints the Java stack.
// RUN: not --crash %app %case 2>&1 | FileCheck %s

// CHECK:      fatal error: SIGSEGV
// CHECK-NEXT: in Java_CrashInC_fail of {{.*}}libfatal.so
// CHECK-NEXT: at CrashInC.fail(Native Method)
// CHECK-NEXT: at CrashInC.main(

public class CrashInC {
    static native void fail();

    public static void main(String[] args) {
        System.loadLibrary("fatal");
        fail();
    }
}
