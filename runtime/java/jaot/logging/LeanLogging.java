package jaot.logging;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.data.Reached;
import jaot.reflect.Misses;
import java.util.jar.Attributes;
import jdk.internal.event.EventHelper;
import sun.util.logging.PlatformLogger;

/** Keeps the logging framework out of programs where only a few rare messages of java.base would need it. */
final class LeanLogging {
    private static final String REASON = "logs only at levels that are off by default";

    private LeanLogging() {}

    static System.Logger debugLogger(String name) {
        if (Reached.logging) {
            return System.getLogger(name);
        }
        if (System.getProperty("java.util.logging.config.file") != null) {
            Misses.report("jaot left the log " + name + " out of this executable; build it with --keep "
                          + "java.util.logging.LogManager");
        }
        return new ErrorStreamLogger(name);
    }

    @Patch(ProcessBuilder.class)
    static final class Processes {
        @Redirect(call = "java/lang/System.getLogger", why = REASON)
        static System.Logger getLeanLogger(String name) {
            return debugLogger(name);
        }
    }

    @Patch(name = "java.io.ObjectInputStream$Logging")
    static final class SerialFilters {
        @Redirect(call = "java/lang/System.getLogger", why = REASON)
        static System.Logger getLeanLogger(String name) {
            return debugLogger(name);
        }
    }

    @Patch(name = "java.io.ObjectInputFilter$Config")
    static final class SerialFilterSettings {
        @Redirect(call = "java/lang/System.getLogger", why = "logs only for debugging, and of a bad setting")
        static System.Logger getLeanLogger(String name) {
            return debugLogger(name);
        }
    }

    @Patch(EventHelper.class)
    static final class SecurityEvents {
        @Original("isLoggingSecurity") private static native boolean asksLogger();

        @Replace(REASON)
        static boolean isLoggingSecurity() {
            return Reached.logging ? asksLogger()
                                   : debugLogger("jdk.event.security").isLoggable(System.Logger.Level.DEBUG);
        }
    }

    @Patch(Attributes.class)
    static final class Manifests {
        @Redirect(call = "sun/util/logging/PlatformLogger.getLogger", why = "see warn")
        static PlatformLogger getLeanLogger(String name) {
            return Reached.logging ? PlatformLogger.getLogger(name) : null;
        }

        @Redirect(call = "sun/util/logging/PlatformLogger.warning", why = "one warning, of a duplicate name")
        static void warn(PlatformLogger logger, String message) {
            if (Reached.logging) {
                logger.warning(message);
            } else {
                ErrorStreamLogger.print("WARNING", message);
            }
        }
    }
}
