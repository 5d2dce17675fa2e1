package java.util;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.RunTimeOnly;
import jaot.posix.SystemZone;

@Patch(TimeZone.class)
final class TimeZonePatch {
    @Alias @RunTimeOnly static volatile TimeZone defaultTimeZone;

    @Replace
    static String getSystemTimeZoneID(String javaHome) {
        return SystemZone.name();
    }

    @Replace
    static String getSystemGMTOffsetID() {
        return SystemZone.offsetName();
    }
}
