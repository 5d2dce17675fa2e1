package sun.nio.ch;

import jaot.abi.Loan;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.FileDescriptor;
import java.io.FileDescriptorPatch;
import java.io.IOException;

@Patch(IOUtil.class)
final class IOUtilPatch {
    @Replace
    static int fdVal(FileDescriptor descriptor) {
        return FileDescriptorPatch.numberOf(descriptor);
    }

    @Replace
    static void setfdVal(FileDescriptor descriptor, int fd) {
        FileDescriptorPatch.assign(descriptor, fd);
    }

    @Replace
    static void configureBlocking(FileDescriptor descriptor, boolean blocking) throws IOException {
        Errno.check(Descriptors.setBlocking(fdVal(descriptor), blocking));
    }

    @Replace
    static long makePipe(boolean blocking) throws IOException {
        int[] ends = new int[2];
        Errno.check(Libc.pipe(ends));
        if (Descriptors.setBlocking(ends[0], blocking) == -1
                || Descriptors.setBlocking(ends[1], blocking) == -1) {
            IOException failure = Errno.toException();
            Libc.close(ends[0]);
            Libc.close(ends[1]);
            throw failure;
        }
        return (long)ends[0] << 32 | ends[1];
    }

    @Replace
    static int write1(int fd, byte value) throws IOException {
        return (int)statusOfWrite(Libc.write(fd, Loan.of(new byte[] {value}), 1));
    }

    /** Returns whether there was anything to read. */
    @Replace
    static boolean drain(int fd) throws IOException {
        byte[] scrap = new byte[16];
        boolean found = false;
        long count;
        do {
            count = Descriptors.read(fd, Loan.of(scrap), scrap.length);
            found |= statusOfRead(count) > 0;
        } while (count == scrap.length);
        return found;
    }

    @Replace
    static int drain1(int fd) throws IOException {
        long status = statusOfRead(Libc.read(fd, Loan.of(new byte[1]), 1));
        return status == IOStatus.EOF || status == IOStatus.UNAVAILABLE ? 0 : (int)status;
    }

    @Replace
    static int fdLimit() throws IOException {
        long[] limits = new long[2];
        Errno.check(Libc.getrlimit(Libc.RLIMIT_NOFILE, limits));
        return limits[1] < 0 ? Integer.MAX_VALUE : (int)Math.min(limits[1], Integer.MAX_VALUE);
    }

    @Replace
    static int iovMax() {
        return Libc.IOV_MAX;
    }

    @Replace
    static long writevMax() {
        return Integer.MAX_VALUE;
    }

    // These turn the result of a call into a count or an IOStatus. They leave EINTR to the channel, which
    // must see whether it was closed before it tries again.

    static long statusOfRead(long result) throws IOException {
        return result == 0 ? IOStatus.EOF : statusOfWrite(result);
    }

    static long statusOfWrite(long result) throws IOException {
        return result == -1 && Errno.get() == Errno.EAGAIN ? IOStatus.UNAVAILABLE : statusOf(result);
    }

    static long statusOf(long result) throws IOException {
        return Errno.interrupted(result) ? IOStatus.INTERRUPTED : Errno.check(result);
    }
}
