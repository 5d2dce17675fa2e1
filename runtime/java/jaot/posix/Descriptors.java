package jaot.posix;

import jaot.abi.Loan;
import java.io.IOException;
import java.util.Arrays;

/** Operations on descriptors that take more than one C call. Unless they throw, they fail as C does. */
public final class Descriptors {
    private static final int READ_WRITE_FOR_ALL = 0666;

    private Descriptors() {}

    public static int open(String path, int flags) {
        long name = Loan.of(PlatformText.pathToC(path));
        int fd;
        do {
            fd = Libc.open(name, flags, READ_WRITE_FOR_ALL);
        } while (Errno.interrupted(fd));
        return fd;
    }

    /** Linux frees the descriptor even when a signal interrupts the call, so that is a success. */
    public static int close(int fd) {
        int result = Libc.close(fd);
        return Errno.interrupted(result) ? 0 : result;
    }

    public static long read(int fd, long buffer, long length) {
        long count;
        do {
            count = Libc.read(fd, buffer, length);
        } while (Errno.interrupted(count));
        return count;
    }

    public static long write(int fd, long buffer, long length) {
        long count;
        do {
            count = Libc.write(fd, buffer, length);
        } while (Errno.interrupted(count));
        return count;
    }

    public static int setBlocking(int fd, boolean blocking) {
        int flags = Libc.fcntl(fd, Libc.F_GETFL, 0);
        if (flags == -1) {
            return -1;
        }
        int wanted = blocking ? flags & ~Libc.O_NONBLOCK : flags | Libc.O_NONBLOCK;
        return wanted == flags ? 0 : Libc.fcntl(fd, Libc.F_SETFL, wanted);
    }

    public static long position(int fd) throws IOException {
        return Errno.check(Libc.lseek(fd, 0, Libc.SEEK_CUR));
    }

    public static long size(int fd) throws IOException {
        FileStatus status = FileStatus.of(fd);
        return status.isBlockDevice() ? Errno.check(Libc.blockDeviceSize(fd)) : status.size();
    }

    /** How many bytes can be read without blocking. */
    public static int available(int fd) throws IOException {
        FileStatus status = FileStatus.of(fd);
        int ready = status.isStream() ? Libc.bytesReady(fd) : -1;
        return ready >= 0 ? ready : (int)Errno.check(bytesToEnd(fd, status));
    }

    /** Fails for a pipe, and for most files in /proc once reading has begun. */
    public static int bytesToEnd(int fd, FileStatus status) {
        long position = Libc.lseek(fd, 0, Libc.SEEK_CUR);
        if (position == -1) {
            return -1;
        }
        long end = status.size();
        if (!status.isRegular() || end < position) {
            end = Libc.lseek(fd, 0, Libc.SEEK_END);
            if (end == -1 || Libc.lseek(fd, position, Libc.SEEK_SET) == -1) {
                return -1;
            }
        }
        return (int)Math.max(0, Math.min(end - position, Integer.MAX_VALUE));
    }

    /** The contents of a small file, or null if it cannot be read. Files in /proc have no size to go by. */
    public static byte[] readFile(String path) {
        int fd = open(path, Libc.O_RDONLY);
        if (fd == -1) {
            return null;
        }
        try {
            byte[] bytes = new byte[1024];
            int length = 0;
            long count;
            while ((count = read(fd, Loan.of(bytes, length), bytes.length - length)) > 0) {
                length += (int)count;
                if (length == bytes.length) {
                    bytes = Arrays.copyOf(bytes, length * 2);
                }
            }
            return count == 0 ? Arrays.copyOf(bytes, length) : null;
        } finally {
            close(fd);
        }
    }

    /** Lets the process open as many files as it may, as HotSpot does. */
    public static void raiseLimit() {
        long[] limits = new long[2];
        if (Libc.getrlimit(Libc.RLIMIT_NOFILE, limits) == 0 && limits[0] != limits[1]) {
            limits[0] = limits[1];
            Libc.setrlimit(Libc.RLIMIT_NOFILE, limits);
        }
    }
}
