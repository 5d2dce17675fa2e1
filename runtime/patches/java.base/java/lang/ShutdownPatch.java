package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.gates.Features;
import jaot.logging.DebugLoggers;
import jaot.launcher.Signals;

@Patch(Shutdown.class)
public final class ShutdownPatch {
    @Alias public static native void shutdown();

    @Replace("a terminating signal has to reach Java only once there is a hook to run")
    static void add(int slot, boolean duringShutdown, Runnable hook) {
        Signals.ensureDispatcher();
        addHook(slot, duringShutdown, hook);
    }

    @Original("add") private static native void addHook(int slot, boolean duringShutdown, Runnable hook);

    @Replace("reaches all of logging, for a message at a level that is off by default")
    private static void logRuntimeExit(int status) {
        if (Features.logging && DebugLoggers.mayBeOn()) {
            logExit(status);
        }
    }

    @Original("logRuntimeExit") private static native void logExit(int status);

    /** HotSpot ends its flight recording here. */
    @Replace
    static void beforeHalt() {}

    @Replace
    static void halt0(int status) {
        endProcess(status);
    }

    @CFunction("exit") private static native void endProcess(int status);
}
