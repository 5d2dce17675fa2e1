package sun.nio.ch;

import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.io.IOException;

@Patch(PollSelectorImpl.class)
final class PollSelectorImplPatch {
    @Replace
    static int poll(long entries, int count, int timeoutMillis) throws IOException {
        return (int)IOUtilPatch.statusOf(pollAt(entries, count, timeoutMillis));
    }

    @CFunction("jaot_blocked_poll")
    private static native int pollAt(long entries, long count, int timeoutMillis);
}
