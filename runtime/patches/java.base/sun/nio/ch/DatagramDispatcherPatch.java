package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.FileDescriptor;
import java.io.IOException;
import java.net.PortUnreachableException;

@Patch(DatagramDispatcher.class)
final class DatagramDispatcherPatch {
    @Replace
    static int read0(FileDescriptor socket, long buffer, int length) throws IOException {
        return (int)IOUtilPatch.statusOfRead(unlessRefused(Libc.read(IOUtil.fdVal(socket), buffer, length)));
    }

    @Replace
    static long readv0(FileDescriptor socket, long vector, int count) throws IOException {
        return IOUtilPatch.statusOfRead(unlessRefused(Libc.readv(IOUtil.fdVal(socket), vector, count)));
    }

    @Replace
    static int write0(FileDescriptor socket, long buffer, int length) throws IOException {
        return (int)IOUtilPatch.statusOfWrite(
                unlessRefused(Libc.write(IOUtil.fdVal(socket), buffer, length)));
    }

    @Replace
    static long writev0(FileDescriptor socket, long vector, int count) throws IOException {
        return IOUtilPatch.statusOfWrite(unlessRefused(Libc.writev(IOUtil.fdVal(socket), vector, count)));
    }

    @Replace
    static void dup0(FileDescriptor socket, FileDescriptor target) throws IOException {
        while (Errno.mustRetry(Libc.dup2(IOUtil.fdVal(socket), IOUtil.fdVal(target)))) {
        }
    }

    /** A connected socket learns at its next call that an earlier packet found no listener. */
    static long unlessRefused(long result) throws PortUnreachableException {
        if (result == -1 && Errno.get() == Errno.ECONNREFUSED) {
            throw new PortUnreachableException();
        }
        return result;
    }
}
