package jdk.internal.io;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.IOException;

@Patch(JdkConsoleImpl.class)
final class JdkConsoleImplPatch {
    /** Returns the setting before. */
    @Replace
    static boolean echo(boolean on) throws IOException {
        return Errno.check(Libc.setEcho(on ? 1 : 0)) == 1;
    }
}
