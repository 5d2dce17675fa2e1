package jdk.internal.event;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.gates.Features;
import jaot.logging.DebugLoggers;

@Patch(EventHelper.class)
final class EventHelperPatch {
    @Original("isLoggingSecurity") private static native boolean asksLogger();

    @Replace(DebugLoggers.ONLY_DEBUGS)
    static boolean isLoggingSecurity() {
        return Features.logging
                ? asksLogger()
                : DebugLoggers.debugLogger("jdk.event.security").isLoggable(System.Logger.Level.DEBUG);
    }
}
