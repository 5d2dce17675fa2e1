// A C function that runs at exit may attach the exiting thread again, and collect. A JVM is gone by then.
// RUN: %app %case | FileCheck %s
// CHECK: collected

public class AttachAtExit {
    static native void arrange();

    static void collect() {
        System.gc();
        System.out.println("collected");
    }

    public static void main(String[] args) {
        System.loadLibrary("leaving");
        arrange();
        System.exit(0);
    }
}
