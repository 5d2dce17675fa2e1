package jaot.net;

import jaot.posix.Errno;
import jaot.posix.Libc;
import java.net.BindException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketException;

/** Operations on sockets that take more than one C call. Unless they throw, they fail as C does. */
public final class Sockets {
    private Sockets() {}

    /** The exception that the JDK promises for an error number. */
    public static SocketException exceptionFor(int error) {
        String description = Errno.describe(error);
        return switch (error) {
            case Errno.ECONNREFUSED, Errno.ETIMEDOUT, Errno.ENOTCONN -> new ConnectException(description);
            case Errno.EHOSTUNREACH -> new NoRouteToHostException(description);
            case Errno.EADDRINUSE, Errno.EADDRNOTAVAIL, Errno.EACCES -> new BindException(description);
            default -> new SocketException(description);
        };
    }

    /** Passes on the result of a call, unless it is a failure. */
    public static int check(int result) throws SocketException {
        if (result == -1) {
            throw exceptionFor(Errno.get());
        }
        return result;
    }

    /** Like {@link #check}, but the class of the exception does not depend on the error. */
    public static void checkPlainly(int result) throws SocketException {
        if (result == -1) {
            String description = Errno.describe(Errno.get());
            throw new SocketException(description);
        }
    }

    public static int setOption(int fd, int level, int name, int value) {
        return setOption(fd, level, name, new int[] {value});
    }

    /** The words are those of a C structure. */
    public static int setOption(int fd, int level, int name, int[] words) {
        return SocketCalls.setsockopt(fd, level, name, words, words.length * Integer.BYTES);
    }

    public static int getOption(int fd, int level, int name, int[] words) {
        return SocketCalls.getsockopt(fd, level, name, words, new int[] {words.length * Integer.BYTES});
    }

    public static int option(int fd, int level, int name) throws SocketException {
        int[] value = new int[1];
        checkPlainly(getOption(fd, level, name, value));
        return value[0];
    }

    /** Takes the outcome of a connection that was started without blocking: an error number, or zero. */
    public static int takeError(int fd) {
        int[] error = new int[1];
        return getOption(fd, SocketCalls.SOL_SOCKET, SocketCalls.SO_ERROR, error) == -1 ? Errno.get()
                                                                                        : error[0];
    }

    /** Returns the events that happened, or zero if the time ran out. A negative timeout never does. */
    public static int poll(int fd, int events, long timeoutMillis) {
        int[] entry = {fd, events & 0xffff};
        int ready = Libc.poll(entry, 1, (int)Math.max(-1, Math.min(timeoutMillis, Integer.MAX_VALUE)));
        return ready <= 0 ? ready : entry[1] >>> 16;
    }

    /** Whether the kernel knows this option of stream sockets. */
    public static boolean hasOption(int level, int name) {
        int fd = SocketCalls.socket(SocketCalls.AF_INET6, SocketCalls.SOCK_STREAM, 0);
        if (fd == -1) {
            fd = SocketCalls.socket(SocketCalls.AF_INET, SocketCalls.SOCK_STREAM, 0);
        }
        if (fd == -1) {
            return false;
        }
        boolean known = getOption(fd, level, name, new int[1]) == 0 || Errno.get() != Errno.ENOPROTOOPT;
        Libc.close(fd);
        return known;
    }
}
