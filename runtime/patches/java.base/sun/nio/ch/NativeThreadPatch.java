package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.SomeUpdates;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.IOException;

@Patch(NativeThread.class)
final class NativeThreadPatch {
    /** The signal gets its handler when it is first sent. */
    @Replace
    static void init() {}

    /** A signal that comes just before a blocking call does not end it, so descriptors are closed first. */
    @Replace
    @SomeUpdates("from 25.0.2")
    static boolean supportPendingSignals0() {
        return false;
    }

    @Replace
    static long current0() {
        return Libc.pthreadSelf();
    }

    @Replace
    static void signal0(long thread) throws IOException {
        int error = Libc.interruptSystemCall(thread);
        if (error != 0) {
            throw new IOException(Errno.describe(error));
        }
    }
}
