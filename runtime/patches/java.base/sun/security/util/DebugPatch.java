package sun.security.util;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.security.LogPrefix;
import java.util.Locale;

@Patch(Debug.class)
final class DebugPatch {
    @Replace("brings streams, and the formatting of dates in every locale")
    String extraInfo() {
        Thread thread = Thread.currentThread();
        return "[0x" + Long.toHexString(thread.threadId()).toUpperCase(Locale.ROOT) + "|" + thread.getName()
                + "|" + LogPrefix.callerOutside(Debug.class) + "|" + LogPrefix.localTime() + "]";
    }
}
