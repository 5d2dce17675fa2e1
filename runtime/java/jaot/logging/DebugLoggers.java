package jaot.logging;

import jaot.abi.Intrinsics;
import jaot.boot.ModulePath;
import jaot.gates.Features;
import jaot.resources.JdkData;
import jaot.resources.RunTimeFolder;
import jaot.reflect.Misses;
import java.util.logging.LogManager;

/** Keeps the logging framework out of programs where only a few rare messages of java.base would need it. */
public final class DebugLoggers {
    /** Why a patch takes its logger from here. */
    public static final String ONLY_DEBUGS = "logs only at levels that are off by default";

    private interface Finder {
        boolean IS_ON_CLASS_PATH = JdkData.classPathProvides(System.LoggerFinder.class);
    }

    private DebugLoggers() {}

    /**
     * False if nothing can have turned on a level below INFO. An open build would otherwise interpret the
     * search for a logger, which takes milliseconds.
     */
    public static boolean mayBeOn() {
        if (!Intrinsics.isOpenWorld() || Finder.IS_ON_CLASS_PATH || ModulePath.isUsed
                || RunTimeFolder.isUsed) {
            return true;
        }
        return ClassPatch.of(LogManager.class).initialized || isSet("java.util.logging.config.class")
                || isSet("java.util.logging.config.file") || isSet("java.system.class.loader");
    }

    private static boolean isSet(String property) {
        return System.getProperty(property) != null;
    }

    public static System.Logger debugLogger(String name) {
        if (Features.logging) {
            return Intrinsics.isOpenWorld() ? new DeferredLogger(name) : System.getLogger(name);
        }
        if (System.getProperty("java.util.logging.config.file") != null) {
            Misses.report("jaot left the log " + name + " out of this executable; build it with --keep "
                          + "java.util.logging.LogManager");
        }
        return new ErrorStreamLogger(name);
    }
}
