package java.io;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.logging.DebugLoggers;

final class ObjectInputStreamPatch {
    private ObjectInputStreamPatch() {}

    @Patch(name = "java.io.ObjectInputStream$Logging")
    static final class LoggingPatch {
        @Redirect(call = "java/lang/System.getLogger", why = DebugLoggers.ONLY_DEBUGS)
        static System.Logger getLeanLogger(String name) {
            return DebugLoggers.debugLogger(name);
        }
    }
}
