package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.FileDescriptor;
import java.io.IOException;

@Patch(UnixDispatcher.class)
final class UnixDispatcherPatch {
    /** A socket with no peer. It stands in for a closed one until no thread uses the descriptor any more. */
    private static int deadSocket;

    @Replace
    static void init() throws IOException {
        int[] ends = new int[2];
        Errno.check(Libc.socketpair(Libc.AF_UNIX, Libc.SOCK_STREAM, 0, ends));
        Libc.close(ends[1]);
        deadSocket = ends[0];
    }

    @Replace
    static void preClose0(FileDescriptor descriptor) throws IOException {
        while (Errno.mustRetry(Libc.dup2(deadSocket, IOUtil.fdVal(descriptor)))) {
        }
    }

    @Replace
    static void close0(FileDescriptor descriptor) throws IOException {
        int fd = IOUtil.fdVal(descriptor);
        if (fd != -1) {
            Errno.check(Descriptors.close(fd));
        }
    }
}
