// The trace of a thread that is running is whole, wherever the sample lands.
// CHECK:      spinning: [spin]
// CHECK-NEXT: calling: true

public class TracesOfRunning extends Threads {
    static volatile boolean stop;
    static volatile int started;

    static void spin() {
        started = 1;
        while (!stop) {}
    }

    static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

    static void call() {
        started = 2;
        while (!stop) fibonacci(3);
    }

    public static void main(String[] args) throws InterruptedException {
        Thread spinner = start(TracesOfRunning::spin, Thread.State.RUNNABLE);
        while (started != 1) Thread.yield();
        System.out.println("spinning: " + own(TracesOfRunning.class, spinner.getStackTrace()));
        stop = true;
        spinner.join();

        // These samples land in the first and last instructions of methods too.
        stop = false;
        Thread busy = start(TracesOfRunning::call, Thread.State.RUNNABLE);
        while (started != 2) Thread.yield();
        boolean whole = true;
        for (int i = 0; i < 300; i++) whole &= own(TracesOfRunning.class, busy.getStackTrace()).getLast().equals("call");
        System.out.println("calling: " + whole);
        stop = true;
    }
}
