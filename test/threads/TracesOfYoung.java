// A thread that is starting or ending has no Java frame, and its trace is empty.
// CHECK: traces that start outside java.lang: 0

public class TracesOfYoung {
    public static void main(String[] args) throws InterruptedException {
        int strange = 0;
        for (int round = 0; round < 1000; round++) {
            Thread worker = new Thread(() -> {});
            worker.start();
            do {
                StackTraceElement[] trace = worker.getStackTrace();
                if (trace.length > 0 && !trace[trace.length - 1].getClassName().startsWith("java.lang.")) strange++;
            } while (worker.isAlive() && round % 2 == 0);
            worker.join();
        }
        System.out.println("traces that start outside java.lang: " + strange);
    }
}
