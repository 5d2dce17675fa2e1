package jaot.posix;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import java.io.IOException;

/** The result of stat. A method that reads it returns false on failure, and leaves the cause in errno. */
public final class FileStatus {
    private static final int TYPE_MASK = 0170000;
    private static final int FIFO = 0010000;
    private static final int CHARACTER_DEVICE = 0020000;
    private static final int DIRECTORY = 0040000;
    private static final int BLOCK_DEVICE = 0060000;
    private static final int REGULAR = 0100000;
    private static final int LINK = 0120000;
    private static final int SOCKET = 0140000;

    /** Laid out as FileStatus in natives/Files.cpp. */
    private final long[] fields = new long[17];

    public boolean read(int directory, long path, int flags) {
        int result;
        do {
            result = fill(directory, path, flags, fields);
        } while (Errno.interrupted(result));
        return result == 0;
    }

    public boolean read(String path) {
        return read(Libc.AT_FDCWD, Loan.of(PlatformText.pathToC(path)), 0);
    }

    public boolean read(int fd) {
        return read(fd, 0, 0);
    }

    public static FileStatus of(int fd) throws IOException {
        FileStatus status = new FileStatus();
        if (!status.read(fd)) {
            throw Errno.toException();
        }
        return status;
    }

    public boolean isRegular() {
        return type() == REGULAR;
    }

    public boolean isDirectory() {
        return type() == DIRECTORY;
    }

    public boolean isLink() {
        return type() == LINK;
    }

    public boolean isBlockDevice() {
        return type() == BLOCK_DEVICE;
    }

    /** Whether data arrives over time, so that the size tells nothing. */
    public boolean isStream() {
        return type() == FIFO || type() == CHARACTER_DEVICE || type() == SOCKET;
    }

    private int type() {
        return mode() & TYPE_MASK;
    }

    public int mode() {
        return (int)fields[0];
    }

    public long inode() {
        return fields[1];
    }

    public long device() {
        return fields[2];
    }

    public long representedDevice() {
        return fields[3];
    }

    public int links() {
        return (int)fields[4];
    }

    public int user() {
        return (int)fields[5];
    }

    public int group() {
        return (int)fields[6];
    }

    public long size() {
        return fields[7];
    }

    public long accessSeconds() {
        return fields[8];
    }

    public long accessNanos() {
        return fields[9];
    }

    public long modifySeconds() {
        return fields[10];
    }

    public long modifyNanos() {
        return fields[11];
    }

    public long changeSeconds() {
        return fields[12];
    }

    public long changeNanos() {
        return fields[13];
    }

    public long birthSeconds() {
        return fields[14];
    }

    public long birthNanos() {
        return fields[15];
    }

    public boolean hasBirthTime() {
        return fields[16] != 0;
    }

    @CFunction("jaot_file_status")
    private static native int fill(int directory, long path, int flags, long[] fields);
}
