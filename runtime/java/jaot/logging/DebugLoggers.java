package jaot.logging;

import jaot.gates.Features;
import jaot.reflect.Misses;

/** Keeps the logging framework out of programs where only a few rare messages of java.base would need it. */
public final class DebugLoggers {
    /** Why a patch takes its logger from here. */
    public static final String ONLY_DEBUGS = "logs only at levels that are off by default";

    private DebugLoggers() {}

    public static System.Logger debugLogger(String name) {
        if (Features.logging) {
            return System.getLogger(name);
        }
        if (System.getProperty("java.util.logging.config.file") != null) {
            Misses.report("jaot left the log " + name + " out of this executable; build it with --keep "
                          + "java.util.logging.LogManager");
        }
        return new ErrorStreamLogger(name);
    }
}
