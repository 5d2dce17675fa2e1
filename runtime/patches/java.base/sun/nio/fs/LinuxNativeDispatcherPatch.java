package sun.nio.fs;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.IOException;
import sun.nio.ch.IOStatus;

@Patch(LinuxNativeDispatcher.class)
final class LinuxNativeDispatcherPatch {
    @Replace
    static void init() {}

    @Replace
    static long setmntent0(long path, long mode) throws UnixException {
        return UnixNativeDispatcherPatch.checkPointer(Libc.setmntent(path, mode));
    }

    @Replace
    static int getmntent0(long stream, UnixMountEntry entry, long buffer, int length) {
        return ((UnixMountEntryPatch)(Object)entry).readFrom(stream, buffer, length) ? 0 : -1;
    }

    @Replace
    static void endmntent(long stream) {
        Libc.endmntent(stream);
    }

    @Replace
    static int posix_fadvise(int fd, long offset, long length, int advice) {
        return Libc.posixFadvise(fd, offset, length, advice);
    }

    /** Copies inside the kernel. Returns zero, or an IOStatus that sends the caller to a plain copy. */
    @Replace
    static int directCopy0(int to, int from, long cancelFlag) throws UnixException, IOException {
        // A cancellation is seen only between steps. The larger size is the most that Linux copies in a call.
        long step = cancelFlag != 0 ? 1 << 20 : 0x7ffff000;
        return copyRanges(to, from, step, cancelFlag) ? 0 : sendRest(to, from, step, cancelFlag);
    }

    /** Returns false if these two files do not allow it. */
    private static boolean copyRanges(int to, int from, long step, long cancelFlag)
            throws UnixException, IOException {
        long count;
        do {
            count = Libc.copyFileRange(from, null, to, null, step, 0);
            if (count == -1) {
                switch (Errno.get()) {
                case Errno.EINTR -> {
                }
                case Errno.EINVAL, Errno.ENOSYS, Errno.ENOTSUP, Errno.EXDEV -> {
                    return false;
                }
                default -> throw Errno.toException();
                }
            }
            UnixNativeDispatcherPatch.stopIfCancelled(cancelFlag);
        } while (count != 0);
        return true;
    }

    private static int sendRest(int to, int from, long step, long cancelFlag) throws UnixException {
        long count;
        do {
            count = Libc.sendfile(to, from, null, step);
            if (count == -1 && Errno.get() != Errno.EINTR) {
                return switch (Errno.get()) {
                    case Errno.EAGAIN -> IOStatus.UNAVAILABLE;
                    case Errno.EINVAL, Errno.ENOSYS -> IOStatus.UNSUPPORTED_CASE;
                    default -> throw UnixNativeDispatcherPatch.failure();
                };
            }
            UnixNativeDispatcherPatch.stopIfCancelled(cancelFlag);
        } while (count != 0);
        return 0;
    }
}
