package sun.nio.ch;

import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Errno;
import java.io.IOException;

@Patch(EventFD.class)
final class EventFDPatch {
    @Replace
    static int eventfd0() throws IOException {
        return (int)Errno.check(eventfd(0, 0));
    }

    @Replace
    static int set0(int fd) throws IOException {
        return (int)IOUtilPatch.statusOfWrite(add(fd, 1));
    }

    @CFunction("eventfd") private static native int eventfd(int count, int flags);

    @CFunction("eventfd_write") private static native int add(int fd, long count);
}
