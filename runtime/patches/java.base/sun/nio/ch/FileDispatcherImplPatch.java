package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.FileDescriptor;
import java.io.IOException;

/** Transfers inside the kernel. UNSUPPORTED_CASE sends the channel to its slower ways. */
@Patch(FileDispatcherImpl.class)
final class FileDispatcherImplPatch {
    @Replace
    static void init0() {}

    @Replace
    static long transferTo0(FileDescriptor source, long position, long count, FileDescriptor target,
            boolean append) throws IOException {
        if (append) {
            return IOStatus.UNSUPPORTED_CASE;
        }
        int from = IOUtil.fdVal(source);
        int to = IOUtil.fdVal(target);
        long[] fromPosition = {position};
        long status = statusOfTransfer(Libc.copyFileRange(from, fromPosition, to, null, count, 0));
        return status != IOStatus.UNSUPPORTED_CASE
                ? status
                : statusOfTransfer(Libc.sendfile(to, from, fromPosition, count));
    }

    @Replace
    static long transferFrom0(FileDescriptor source, FileDescriptor target, long position, long count,
            boolean append) throws IOException {
        if (append) {
            return IOStatus.UNSUPPORTED_CASE;
        }
        long[] toPosition = {position};
        return statusOfTransfer(
                Libc.copyFileRange(IOUtil.fdVal(source), null, IOUtil.fdVal(target), toPosition, count, 0));
    }

    private static long statusOfTransfer(long result) throws IOException {
        if (result != -1) {
            return result;
        }
        return switch (Errno.get()) {
            case Errno.EBADF, Errno.EINVAL, Errno.ENOSYS, Errno.ENOTSUP, Errno.EXDEV ->
                IOStatus.UNSUPPORTED_CASE;
            default -> IOUtilPatch.statusOfWrite(result);
        };
    }
}
