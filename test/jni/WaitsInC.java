// A collection does not interrupt a thread that waits in C.
// CHECK: errno: 0

public class WaitsInC {
    static native int poll(int millis);

    public static void main(String[] args) {
        System.loadLibrary("waits");
        Thread.ofPlatform().daemon().start(() -> {
            for (;;) System.gc();
        });
        System.out.println("errno: " + poll(300));
    }
}
