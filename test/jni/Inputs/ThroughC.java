/** Runs a task with a frame of C below it. */
class ThroughC {
    static { System.loadLibrary("through"); }

    static synchronized native void run(Runnable task);
    static native boolean isVirtual(Thread thread);
}
