// A handler of uncaught exceptions that fills the rest of the heap fails too, and that is told.
// OPTIONS: -Xmx16m
// STATUS: 1
// STDERR: same
// CHECK: Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread "größe"

public class HandlerFillsHeap {
    static Object[] chain;

    /** Leaves no cell of any small size. */
    static void fill() {
        for (int length = 40; ; length -= 2) {
            try {
                for (;;) {
                    Object[] link = new Object[length];
                    link[0] = chain;
                    chain = link;
                }
            } catch (OutOfMemoryError full) {
                if (length == 2) throw full;
                length = Math.min(length, 12);
            }
        }
    }

    public static void main(String[] args) {
        Thread.currentThread().setName("gr\u00f6\u00dfe");
        Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> fill());
        for (;;) chain = new Object[] {chain};
    }
}
