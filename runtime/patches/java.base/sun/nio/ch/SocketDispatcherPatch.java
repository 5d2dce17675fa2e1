package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.FileDescriptor;
import java.io.IOException;
import sun.net.ConnectionResetException;

@Patch(SocketDispatcher.class)
final class SocketDispatcherPatch {
    @Replace
    static int read0(FileDescriptor socket, long buffer, int length) throws IOException {
        return (int)statusOfRead(Libc.read(IOUtil.fdVal(socket), buffer, length));
    }

    @Replace
    static long readv0(FileDescriptor socket, long vector, int count) throws IOException {
        return statusOfRead(Libc.readv(IOUtil.fdVal(socket), vector, count));
    }

    @Replace
    static int write0(FileDescriptor socket, long buffer, int length) throws IOException {
        return (int)IOUtilPatch.statusOfWrite(Libc.write(IOUtil.fdVal(socket), buffer, length));
    }

    @Replace
    static long writev0(FileDescriptor socket, long vector, int count) throws IOException {
        return IOUtilPatch.statusOfWrite(Libc.writev(IOUtil.fdVal(socket), vector, count));
    }

    private static long statusOfRead(long result) throws IOException {
        if (result == -1 && Errno.get() == Errno.ECONNRESET) {
            throw new ConnectionResetException("Connection reset");
        }
        return IOUtilPatch.statusOfRead(result);
    }
}
