package jaot.posix;

import jaot.annotation.CFunction;
import java.io.IOException;

/** The error number of the last C call. Read it before allocating, which may change it. */
public final class Errno {
    public static final int EPERM = 1;
    public static final int ENOENT = 2;
    public static final int ESRCH = 3;
    public static final int EINTR = 4;
    public static final int ENOEXEC = 8;
    public static final int EBADF = 9;
    public static final int ECHILD = 10;
    public static final int EAGAIN = 11;
    public static final int ENOMEM = 12;
    public static final int EACCES = 13;
    public static final int EEXIST = 17;
    public static final int EXDEV = 18;
    public static final int ENODEV = 19;
    public static final int ENOTDIR = 20;
    public static final int EISDIR = 21;
    public static final int EINVAL = 22;
    public static final int ERANGE = 34;
    public static final int ENAMETOOLONG = 36;
    public static final int ENOSYS = 38;
    public static final int ELOOP = 40;
    public static final int ENOPROTOOPT = 92;
    public static final int ENOTSUP = 95;
    public static final int EADDRINUSE = 98;
    public static final int EADDRNOTAVAIL = 99;
    public static final int ENETUNREACH = 101;
    public static final int ECONNABORTED = 103;
    public static final int ECONNRESET = 104;
    public static final int ENOTCONN = 107;
    public static final int ETIMEDOUT = 110;
    public static final int ECONNREFUSED = 111;
    public static final int EHOSTUNREACH = 113;
    public static final int EINPROGRESS = 115;
    public static final int ESTALE = 116;
    public static final int ECANCELED = 125;

    private Errno() {}

    public static int get() {
        return Memory.getInt(location());
    }

    public static void set(int error) {
        Memory.putInt(location(), error);
    }

    /** Whether a signal ended the call that gave this result. The collector sends them at any time. */
    public static boolean interrupted(long result) {
        return result == -1 && get() == EINTR;
    }

    /** Passes on the result of a call, unless it is a failure. */
    public static long check(long result) throws IOException {
        if (result == -1) {
            throw toException();
        }
        return result;
    }

    /** Whether to repeat the call that gave this result. Throws if it failed for good. */
    public static boolean mustRetry(long result) throws IOException {
        if (interrupted(result)) {
            return true;
        }
        check(result);
        return false;
    }

    public static IOException toException() {
        String description = describe(get());
        return new IOException(description);
    }

    public static String describe(int error) {
        return PlatformText.decode(describeInBytes(error));
    }

    public static byte[] describeInBytes(int error) {
        return Memory.stringAt(strerror(error));
    }

    @CFunction("__errno_location") private static native long location();

    @CFunction("strerror") private static native long strerror(int error);
}
