package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.logging.DebugLoggers;

@Patch(ProcessBuilder.class)
final class ProcessBuilderPatch {
    @Redirect(call = "java/lang/System.getLogger", why = DebugLoggers.ONLY_DEBUGS)
    static System.Logger getLeanLogger(String name) {
        return DebugLoggers.debugLogger(name);
    }
}
