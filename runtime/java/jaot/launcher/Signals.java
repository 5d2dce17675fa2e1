package jaot.launcher;

import jaot.annotation.CFunction;
import jaot.annotation.Reset;
import jaot.threads.Threads;
import jdk.internal.misc.Signal;
import jdk.internal.misc.SignalPatch;

/**
 * The thread that runs Java's signal handlers. It starts with the first shutdown hook or handler. Until
 * then a terminating signal has nothing to run, and the C handler ends the process itself.
 */
public final class Signals extends Thread {
    @Reset private static boolean isStarted;

    private Signals() {
        super(Threads.systemGroup(), null, "Signal Dispatcher", 0, false);
    }

    public static void ensureDispatcher() {
        // The lock that Signal.handle holds. It calls back here.
        synchronized (Signal.class) {
            if (isStarted) {
                return;
            }
            Thread dispatcher = new Signals();
            dispatcher.setDaemon(true);
            dispatcher.start();
            isStarted = true;
            TerminatorPatch.setup();
        }
    }

    @Override
    public void run() {
        while (true) {
            int number = take();
            try {
                // The signal may have come before Signal.handle had recorded its handler.
                synchronized (Signal.class) {
                    SignalPatch.dispatch(number);
                }
            } catch (OutOfMemoryError noThread) {
                System.err.println("The handler of signal " + number + " could not run: " + noThread);
            }
        }
    }

    @CFunction("jaot_blocked_signal_take") private static native int take();
}
