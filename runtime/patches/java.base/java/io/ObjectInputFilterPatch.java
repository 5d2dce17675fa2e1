package java.io;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.logging.DebugLoggers;

final class ObjectInputFilterPatch {
    private ObjectInputFilterPatch() {}

    @Patch(name = "java.io.ObjectInputFilter$Config")
    static final class ConfigPatch {
        @Redirect(call = "java/lang/System.getLogger", why = "logs only for debugging, and of a bad setting")
        static System.Logger getLeanLogger(String name) {
            return DebugLoggers.debugLogger(name);
        }
    }
}
