// A program handles, ignores and raises signals by name, but not those that the runtime needs.
// CHECK: handled: SIGUSR1 10
// CHECK: unknown: java.lang.IllegalArgumentException: Unknown signal: NOSUCH

import module java.base;
import sun.misc.Signal;
import sun.misc.SignalHandler;

class Signals {
    static void main(String[] args) throws Exception {
        BlockingQueue<Signal> received = new LinkedBlockingQueue<>();
        SignalHandler handler = received::add;
        Signal user = new Signal("USR1");
        Probe.show("before", () -> Signal.handle(user, handler) == SignalHandler.SIG_DFL);
        Signal.raise(user);
        Probe.show("handled", () -> received.take() + " " + user.getNumber());
        new ProcessBuilder("sh", "-c", "kill -USR1 $PPID").start().waitFor();
        Probe.show("from a child", received::take);
        Probe.show("replaced", () -> Signal.handle(user, SignalHandler.SIG_IGN) == handler);
        Probe.show("ignored", new ProcessBuilder("sh", "-c", "kill -USR1 $PPID").start()::waitFor);
        Probe.attempt("raised without a handler", () -> Signal.raise(new Signal("WINCH")));
        Probe.show("unknown", () -> new Signal("NOSUCH"));
        for (String name : "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP"
                .concat(" TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO POLL PWR SYS IOT CLD").split(" ")) {
            Probe.show(name, () -> new Signal(name).getNumber());
        }
        for (String name : "QUIT FPE ILL SEGV KILL STOP XCPU PWR WINCH".split(" ")) {
            Probe.attempt("handle " + name, () -> Signal.handle(new Signal(name), handler));
        }
    }
}
