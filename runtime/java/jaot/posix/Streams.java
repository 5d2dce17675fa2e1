package jaot.posix;

import jaot.abi.Loan;
import java.io.FileDescriptor;
import java.io.FileDescriptorPatch;
import java.io.FileNotFoundException;
import java.io.IOException;

/** What FileInputStream, FileOutputStream and RandomAccessFile share. */
public final class Streams {
    private Streams() {}

    public static void open(FileDescriptor descriptor, String path, int flags) throws FileNotFoundException {
        FileStatus status = new FileStatus();
        int fd = Descriptors.open(path, flags);
        if (fd == -1) {
            throw notFound(path, Errno.get());
        }
        if (status.read(fd) && status.isDirectory()) {
            Descriptors.close(fd);
            throw notFound(path, Errno.EISDIR);
        }
        FileDescriptorPatch.assign(descriptor, fd, (flags & Libc.O_APPEND) != 0);
    }

    private static FileNotFoundException notFound(String path, int error) {
        return new FileNotFoundException(path + " (" + Errno.describe(error) + ")");
    }

    /** Another thread may close the stream at any time, so ask before each system call. */
    public static int openNumber(FileDescriptor descriptor) throws IOException {
        int fd = FileDescriptorPatch.numberOf(descriptor);
        if (fd == -1) {
            throw new IOException("Stream Closed");
        }
        return fd;
    }

    public static int readByte(FileDescriptor descriptor) throws IOException {
        byte[] one = new byte[1];
        return read(descriptor, one, 0, 1) == -1 ? -1 : one[0] & 0xff;
    }

    public static int read(FileDescriptor descriptor, byte[] bytes, int offset, int length)
            throws IOException {
        checkRange(bytes, offset, length);
        if (length == 0) {
            return 0;
        }
        long count = Descriptors.read(openNumber(descriptor), Loan.of(bytes, offset), length);
        return Errno.check(count) == 0 ? -1 : (int)count;
    }

    public static void writeByte(FileDescriptor descriptor, int value) throws IOException {
        write(descriptor, new byte[] {(byte)value}, 0, 1);
    }

    public static void write(FileDescriptor descriptor, byte[] bytes, int offset, int length)
            throws IOException {
        checkRange(bytes, offset, length);
        for (int end = offset + length; offset < end;) {
            long count = Descriptors.write(openNumber(descriptor), Loan.of(bytes, offset), end - offset);
            offset += (int)Errno.check(count);
        }
    }

    /** Under java these exceptions come from C, and have no message. */
    private static void checkRange(byte[] bytes, int offset, int length) {
        if (bytes == null) {
            throw new NullPointerException();
        }
        if (offset < 0 || length < 0 || length > bytes.length - offset) {
            throw new IndexOutOfBoundsException();
        }
    }
}
