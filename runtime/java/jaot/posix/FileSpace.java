package jaot.posix;

import jaot.annotation.CFunction;

/** The size of a file system, in blocks. */
public final class FileSpace {
    /** Laid out as FileSpace in natives/Files.cpp. */
    private final long[] fields = new long[4];

    /** Returns false on failure, and leaves the cause in errno. */
    public boolean read(long path) {
        int result;
        do {
            result = fill(path, fields);
        } while (Errno.interrupted(result));
        return result == 0;
    }

    public long blockSize() {
        return fields[0];
    }

    public long total() {
        return fields[1];
    }

    public long free() {
        return fields[2];
    }

    public long usable() {
        return fields[3];
    }

    @CFunction("jaot_file_space") private static native int fill(long path, long[] fields);
}
