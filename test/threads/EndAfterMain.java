// When main returns, the process waits for its other threads and then runs its hooks, which can add no more.
// CHECK:      survivor
// CHECK-NEXT: hook sees java.lang.IllegalStateException: Shutdown in progress

public class EndAfterMain extends Threads {
    public static void main(String[] args) {
        Thread main = Thread.currentThread();
        hook(() -> {
            try {
                hook(() -> {});
            } catch (IllegalStateException e) {
                System.out.println("hook sees " + e);
            }
        });
        new Thread(() -> {
            await(main, Thread.State.TERMINATED);
            System.out.println("survivor");
        }).start();
    }
}
