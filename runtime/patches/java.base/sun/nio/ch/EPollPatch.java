package sun.nio.ch;

import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Errno;
import java.io.IOException;
import jdk.internal.util.Architecture;

@Patch(EPoll.class)
final class EPollPatch {
    private static final int EPOLL_CLOEXEC = 0x80000;

    @Replace
    static int eventSize() {
        return dataOffset() + Long.BYTES;
    }

    @Replace
    static int eventsOffset() {
        return 0;
    }

    /** Only x86-64 packs struct epoll_event. */
    @Replace
    static int dataOffset() {
        return Architecture.isX64() ? Integer.BYTES : Long.BYTES;
    }

    @Replace
    static int create() throws IOException {
        return (int)Errno.check(epollCreate(EPOLL_CLOEXEC));
    }

    /** Returns an error number, or zero. */
    @Replace
    static int ctl(int epoll, int operation, int fd, int events) {
        int[] event = {events, 0, 0, 0};
        event[dataOffset() / Integer.BYTES] = fd;
        return epollControl(epoll, operation, fd, event) == 0 ? 0 : Errno.get();
    }

    @Replace
    static int wait(int epoll, long events, int capacity, int timeoutMillis) throws IOException {
        return (int)IOUtilPatch.statusOf(epollWait(epoll, events, capacity, timeoutMillis));
    }

    @CFunction("epoll_create1") private static native int epollCreate(int flags);

    @CFunction("epoll_ctl")
    private static native int epollControl(int epoll, int operation, int fd, int[] event);

    @CFunction("jaot_blocked_epoll_wait")
    private static native int epollWait(int epoll, long events, int capacity, int timeoutMillis);
}
