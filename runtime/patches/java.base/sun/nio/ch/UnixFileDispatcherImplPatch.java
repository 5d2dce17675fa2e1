package sun.nio.ch;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.FileStatus;
import jaot.posix.Libc;
import java.io.FileDescriptor;
import java.io.IOException;

@Patch(UnixFileDispatcherImpl.class)
final class UnixFileDispatcherImplPatch {
    @Alias static int MAP_RO;
    @Alias static int MAP_PV;

    @Replace
    static int read0(FileDescriptor fd, long buffer, int length) throws IOException {
        return (int)IOUtilPatch.statusOfRead(Libc.read(IOUtil.fdVal(fd), buffer, length));
    }

    @Replace
    static int pread0(FileDescriptor fd, long buffer, int length, long position) throws IOException {
        return (int)IOUtilPatch.statusOfRead(Libc.pread(IOUtil.fdVal(fd), buffer, length, position));
    }

    @Replace
    static long readv0(FileDescriptor fd, long vector, int count) throws IOException {
        return IOUtilPatch.statusOfRead(Libc.readv(IOUtil.fdVal(fd), vector, count));
    }

    @Replace
    static int write0(FileDescriptor fd, long buffer, int length) throws IOException {
        return (int)IOUtilPatch.statusOfWrite(Libc.write(IOUtil.fdVal(fd), buffer, length));
    }

    @Replace
    static int pwrite0(FileDescriptor fd, long buffer, int length, long position) throws IOException {
        return (int)IOUtilPatch.statusOfWrite(Libc.pwrite(IOUtil.fdVal(fd), buffer, length, position));
    }

    @Replace
    static long writev0(FileDescriptor fd, long vector, int count) throws IOException {
        return IOUtilPatch.statusOfWrite(Libc.writev(IOUtil.fdVal(fd), vector, count));
    }

    @Replace
    static int force0(FileDescriptor fd, boolean withMetadata) throws IOException {
        int number = IOUtil.fdVal(fd);
        return (int)IOUtilPatch.statusOf(withMetadata ? Libc.fsync(number) : Libc.fdatasync(number));
    }

    /** A negative position asks for the present one. */
    @Replace
    static long seek0(FileDescriptor fd, long position) throws IOException {
        int number = IOUtil.fdVal(fd);
        return position < 0 ? Descriptors.position(number)
                            : Errno.check(Libc.lseek(number, position, Libc.SEEK_SET));
    }

    @Replace
    static int truncate0(FileDescriptor fd, long size) throws IOException {
        return (int)IOUtilPatch.statusOf(Libc.ftruncate(IOUtil.fdVal(fd), size));
    }

    @Replace
    static long size0(FileDescriptor fd) throws IOException {
        return Descriptors.size(IOUtil.fdVal(fd));
    }

    /** Unlike FileInputStream's, this gives 0 for a pipe or a terminal, and where it cannot seek. */
    @Replace
    static int available0(FileDescriptor fd) {
        int number = IOUtil.fdVal(fd);
        FileStatus status = new FileStatus();
        return status.read(number) ? Math.max(0, Descriptors.bytesToEnd(number, status)) : 0;
    }

    @Replace
    static boolean isOther0(FileDescriptor fd) throws IOException {
        FileStatus status = FileStatus.of(IOUtil.fdVal(fd));
        return !status.isRegular() && !status.isDirectory() && !status.isLink();
    }

    @Replace
    static int lock0(FileDescriptor fd, boolean blocking, long position, long size, boolean shared)
            throws IOException {
        int command = blocking ? Libc.F_SETLKW : Libc.F_SETLK;
        if (setLock(fd, command, shared ? Libc.F_RDLCK : Libc.F_WRLCK, position, size) == 0) {
            return FileDispatcher.LOCKED;
        }
        int error = Errno.get();
        if (!blocking && (error == Errno.EAGAIN || error == Errno.EACCES)) {
            return FileDispatcher.NO_LOCK;
        }
        if (error == Errno.EINTR) {
            return FileDispatcher.INTERRUPTED;
        }
        throw Errno.toException();
    }

    @Replace
    static void release0(FileDescriptor fd, long position, long size) throws IOException {
        while (Errno.mustRetry(setLock(fd, Libc.F_SETLK, Libc.F_UNLCK, position, size))) {
        }
    }

    private static int setLock(FileDescriptor fd, int command, int type, long position, long size) {
        return Libc.lockRange(IOUtil.fdVal(fd), command, type, position, size == Long.MAX_VALUE ? 0 : size);
    }

    @Replace
    static void closeIntFD(int fd) throws IOException {
        if (fd != -1) {
            Errno.check(Descriptors.close(fd));
        }
    }

    @Replace
    static long allocationGranularity0() {
        return Libc.getpagesize();
    }

    @Replace
    static long map0(FileDescriptor fd, int mode, long position, long length, boolean synchronous)
            throws IOException {
        int protection = mode == MAP_RO ? Libc.PROT_READ : Libc.PROT_READ | Libc.PROT_WRITE;
        int flags = mode == MAP_PV ? Libc.MAP_PRIVATE : Libc.MAP_SHARED;
        if (synchronous) {
            flags |= Libc.MAP_SYNC | Libc.MAP_SHARED_VALIDATE;
        }
        long address = Libc.mmap(0, length, protection, flags, IOUtil.fdVal(fd), position);
        if (address == -1 && Errno.get() == Errno.ENOMEM) {
            // The channel then collects garbage, which may unmap buffers, and tries again.
            throw new OutOfMemoryError("Map failed");
        }
        return Errno.check(address);
    }

    @Replace
    static int unmap0(long address, long length) throws IOException {
        return (int)Errno.check(Libc.munmap(address, length));
    }

    @Replace
    static int setDirect0(FileDescriptor fd) throws IOException {
        return (int)Errno.check(Libc.enableDirectIo(IOUtil.fdVal(fd)));
    }
}
