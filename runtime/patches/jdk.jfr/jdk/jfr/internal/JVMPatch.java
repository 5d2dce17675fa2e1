package jdk.jfr.internal;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.management.EventRegistry;
import jdk.jfr.internal.event.EventConfiguration;

/** The natives that describe and register events. None is ever recorded. */
@Patch(JVM.class)
final class JVMPatch {
    /** The recorder has no log of its own to follow. */
    @Replace
    static void subscribeLogLevel(LogTag tag, int id) {}

    @Redirect(
            call = "jdk/jfr/internal/Options.ensureInitialized", why = "They size the buffers of recordings.")
    static void
    skipOptions() {}

    @Replace
    static boolean isAvailable() {
        return false;
    }

    @Replace
    static boolean isRecording() {
        return false;
    }

    /** For the events of HotSpot itself, which never happen here. */
    @Replace
    static void setEnabled(long typeId, boolean isEnabled) {}

    /** HotSpot rewrites event classes, or excludes those that it cannot. Here they stay as they are. */
    @Replace
    static boolean isInstrumented(Class<?> eventClass) {
        return false;
    }

    @Replace
    static boolean isExcluded(Class<?> eventClass) {
        return false;
    }

    @Replace
    static long getTypeId(String name) {
        return EventRegistry.idOf(name);
    }

    @Replace
    static long getTypeId(Class<?> type) {
        return EventRegistry.idOf(type);
    }

    @Replace
    static Object getConfiguration(Class<?> eventClass) {
        return EventRegistry.CONFIGURATIONS.get(eventClass)[0];
    }

    @Replace
    static boolean setConfiguration(Class<?> eventClass, EventConfiguration configuration) {
        EventRegistry.CONFIGURATIONS.get(eventClass)[0] = configuration;
        return true;
    }

    /** A tick is a nanosecond. */
    @Replace
    static double getTimeConversionFactor() {
        return 1;
    }

    @Replace
    static long counterTime() {
        return System.nanoTime();
    }
}
