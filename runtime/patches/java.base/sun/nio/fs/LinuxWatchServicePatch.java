package sun.nio.fs;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.Libc;

@Patch(LinuxWatchService.class)
final class LinuxWatchServicePatch {
    /** Of struct inotify_event, without the name that follows it. */
    @Replace
    static int eventSize() {
        return 16;
    }

    /** Of wd, mask, cookie, len and name. */
    @Replace
    static int[] eventOffsets() {
        return new int[] {0, 4, 8, 12, 16};
    }

    @Replace
    static int inotifyInit() throws UnixException {
        return (int)UnixNativeDispatcherPatch.check(Libc.inotifyInit());
    }

    @Replace
    static int inotifyAddWatch(int fd, long path, int mask) throws UnixException {
        return (int)UnixNativeDispatcherPatch.check(Libc.inotifyAddWatch(fd, path, mask));
    }

    @Replace
    static void inotifyRmWatch(int fd, int watch) throws UnixException {
        UnixNativeDispatcherPatch.check(Libc.inotifyRmWatch(fd, watch));
    }

    @Replace
    static void configureBlocking(int fd, boolean blocking) throws UnixException {
        UnixNativeDispatcherPatch.check(Descriptors.setBlocking(fd, blocking));
    }

    @Replace
    static void socketpair(int[] ends) throws UnixException {
        UnixNativeDispatcherPatch.check(Libc.socketpair(Libc.AF_UNIX, Libc.SOCK_STREAM, 0, ends));
    }

    @Replace
    static int poll(int first, int second) throws UnixException {
        int ready = Libc.poll(new int[] {first, Libc.POLLIN, second, Libc.POLLIN}, 2, -1);
        return Errno.interrupted(ready) ? 0 : (int)UnixNativeDispatcherPatch.check(ready);
    }
}
