package java.nio;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.exceptions.MemoryFaults;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.misc.Unsafe;

@Patch(MappedMemoryUtils.class)
final class MappedMemoryUtilsPatch {
    @Replace
    static boolean isLoaded0(long address, long length, long pageCount) throws IOException {
        byte[] pages = new byte[Math.toIntExact(pageCount)];
        Errno.check(Libc.mincore(address, length, pages));
        for (byte page : pages) {
            if ((page & 1) == 0) {
                return false;
            }
        }
        return true;
    }

    @Replace
    static void load0(long address, long length) throws IOException {
        check(Libc.madvise(address, length, Libc.MADV_WILLNEED), "madvise with advise MADV_WILLNEED failed");
    }

    @Redirect(call = "jdk/internal/misc/Unsafe.getByte",
            why = "load reads a byte of each page into a field that the compiler can tell is never written.")
    private static byte
    touch(Unsafe unsafe, long address) {
        return (byte)MemoryFaults.keepRead(unsafe.getByte(address));
    }

    @Replace
    static void unload0(long address, long length) throws IOException {
        check(Libc.madvise(address, length, Libc.MADV_DONTNEED), "madvise with advise MADV_DONTNEED failed");
    }

    @Replace
    static void force0(FileDescriptor fd, long address, long length) throws IOException {
        check(Libc.msync(address, length, Libc.MS_SYNC), "msync with parameter MS_SYNC failed");
    }

    private static void check(int result, String message) throws IOException {
        if (result == -1) {
            String cause = Errno.describe(Errno.get());
            throw new IOException(cause + " (" + message + ")");
        }
    }
}
