package jaot.posix;

import jaot.abi.Loan;
import java.io.IOException;
import java.util.Arrays;

/** Asks the system for paths. A result of null is a failure, with the cause in errno. */
public final class Paths {
    private static String executable;

    private Paths() {}

    public static byte[] workingDirectory() {
        byte[] buffer = new byte[Libc.PATH_MAX + 1];
        long found = Libc.getcwd(buffer, buffer.length);
        return found == 0 ? null : Memory.stringAt(found);
    }

    public static byte[] linkTarget(long path) {
        byte[] buffer = new byte[Libc.PATH_MAX];
        long length = Libc.readlink(path, buffer, buffer.length);
        return length == -1 ? null : Arrays.copyOf(buffer, (int)length);
    }

    public static String linkTarget(String path) {
        byte[] target = linkTarget(Loan.of(PlatformText.toC(path)));
        return target == null ? null : PlatformText.decode(target);
    }

    /** This serves as java.home because nothing can lie below a file, so the JDK reads no stray settings. */
    public static String executable() {
        if (executable == null) {
            String link = "/proc/self/exe";
            String target = linkTarget(link);
            executable = target != null ? target : link;
        }
        return executable;
    }

    public static byte[] real(long path) {
        long found = Libc.realpath(path, Loan.of(new byte[Libc.PATH_MAX + 1]));
        return found == 0 ? null : Memory.stringAt(found);
    }

    public static String real(String path) {
        byte[] found = real(Loan.of(PlatformText.toC(path)));
        return found == null ? null : PlatformText.decode(found);
    }

    /** Resolves the longest part of an absolute path that exists, and takes the rest as it is written. */
    public static String canonical(String path) throws IOException {
        requireAtMost(Libc.PATH_MAX, path);
        String whole = real(path);
        if (whole != null) {
            return whole;
        }
        for (int end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
            String start = real(path.substring(0, end));
            if (start != null) {
                String joined = start + path.substring(end);
                requireAtMost(Libc.PATH_MAX - 1, joined);
                return withoutDots(joined);
            }
            int error = Errno.get();
            if (error != Errno.ENOENT && error != Errno.ENOTDIR && error != Errno.EACCES) {
                throw Errno.toException();
            }
        }
        return withoutDots(path);
    }

    /** The JDK's C code has buffers of these sizes. */
    private static void requireAtMost(int bytes, String path) throws IOException {
        if (PlatformText.encode(path).length > bytes) {
            throw new IOException(Errno.describe(Errno.ENAMETOOLONG));
        }
    }

    private static String withoutDots(String path) {
        StringBuilder result = new StringBuilder();
        for (int start = 0, end; start < path.length(); start = end + 1) {
            end = path.indexOf('/', start);
            if (end == -1) {
                end = path.length();
            }
            String name = path.substring(start, end);
            if (name.equals("..")) {
                result.setLength(Math.max(0, result.lastIndexOf("/")));
            } else if (!name.isEmpty() && !name.equals(".")) {
                result.append('/').append(name);
            }
        }
        return result.isEmpty() ? "/" : result.toString();
    }
}
