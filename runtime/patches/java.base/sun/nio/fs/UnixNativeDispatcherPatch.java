package sun.nio.fs;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.Target;
import jaot.posix.Account;
import jaot.posix.Descriptors;
import jaot.posix.Directories;
import jaot.posix.Errno;
import jaot.posix.FileSpace;
import jaot.posix.FileStatus;
import jaot.posix.Libc;
import jaot.posix.Memory;
import jaot.posix.Paths;
import jaot.resources.EmbeddedFiles;

@Patch(UnixNativeDispatcher.class)
final class UnixNativeDispatcherPatch {
    @Alias static int SUPPORTS_OPENAT;
    @Alias static int SUPPORTS_XATTR;
    @Alias static int SUPPORTS_BIRTHTIME;

    private static final int AARCH64_O_NOFOLLOW = 0x8000;
    private static final int AARCH64_O_DIRECT = 0x10000;

    // Paths arrive as addresses of C strings, and flags with the values that C has for them.

    @Replace
    static int init() {
        return SUPPORTS_OPENAT | SUPPORTS_XATTR | SUPPORTS_BIRTHTIME;
    }

    /** Linux keeps no permissions for a symbolic link. */
    @Replace
    static boolean fchmodatNoFollowSupported0() {
        return false;
    }

    @Replace
    static byte[] strerror(int error) {
        return Errno.describeInBytes(error);
    }

    // Descriptors

    /** The class library has the numbers of x86-64 compiled into it. */
    private static int ownFlags(int flags) {
        if (!Target.IS_AARCH64) {
            return flags;
        }
        int direct = (flags & UnixConstants.O_DIRECT) != 0 ? AARCH64_O_DIRECT : 0;
        int noFollow = (flags & UnixConstants.O_NOFOLLOW) != 0 ? AARCH64_O_NOFOLLOW : 0;
        return flags & ~(UnixConstants.O_DIRECT | UnixConstants.O_NOFOLLOW) | direct | noFollow;
    }

    @Replace
    static int open0(long path, int flags, int mode) throws UnixException {
        return openat0(Libc.AT_FDCWD, path, flags, mode);
    }

    @Replace
    static int openat0(int directory, long path, int flags, int mode) throws UnixException {
        int fd;
        do {
            fd = Libc.openat(directory, path, ownFlags(flags), mode);
        } while (mustRetry(fd));
        return fd;
    }

    @Replace
    static int dup(int fd) throws UnixException {
        return (int)check(Libc.dup(fd));
    }

    @Replace
    static void close0(int fd) throws UnixException {
        check(Descriptors.close(fd));
    }

    @Replace
    static int read0(int fd, long buffer, int length) throws UnixException {
        return (int)check(Descriptors.read(fd, buffer, length));
    }

    @Replace
    static int write0(int fd, long buffer, int length) throws UnixException {
        return (int)check(Descriptors.write(fd, buffer, length));
    }

    // C streams

    @Replace
    static void rewind(long stream) throws UnixException {
        Errno.set(0);
        Libc.rewind(stream);
        if (Errno.get() != 0) {
            throw failure();
        }
    }

    /** Returns -1 at the end. */
    @Replace
    static int getlinelen(long stream) throws UnixException {
        long[] line = new long[1];
        long length = Libc.getline(line, new long[1], stream);
        int error = Errno.get();
        Libc.free(line[0]);
        if (length == -1 && Libc.feof(stream) == 0) {
            throw new UnixException(error);
        }
        return (int)length;
    }

    // Names

    @Replace
    static byte[] getcwd() throws UnixException {
        return check(Paths.workingDirectory());
    }

    @Replace
    static byte[] readlink0(long path) throws UnixException {
        return check(Paths.linkTarget(path));
    }

    @Replace
    static byte[] realpath0(long path) throws UnixException {
        return check(Paths.real(path));
    }

    @Replace
    static void link0(long existing, long path) throws UnixException {
        while (mustRetry(Libc.link(existing, path))) {
        }
    }

    @Replace
    static void symlink0(long target, long path) throws UnixException {
        check(Libc.symlink(target, path));
    }

    @Replace
    static void unlink0(long path) throws UnixException {
        check(Libc.unlink(path));
    }

    @Replace
    static void unlinkat0(int directory, long path, int flags) throws UnixException {
        check(Libc.unlinkat(directory, path, flags));
    }

    @Replace
    static void mknod0(long path, int mode, long device) throws UnixException {
        while (mustRetry(Libc.mknod(path, mode, device))) {
        }
    }

    @Replace
    static void rename0(long from, long to) throws UnixException {
        check(Libc.rename(from, to));
    }

    @Replace
    static void renameat0(int fromDirectory, long from, int toDirectory, long to) throws UnixException {
        check(Libc.renameat(fromDirectory, from, toDirectory, to));
    }

    // Directories

    @Replace
    static void mkdir0(long path, int mode) throws UnixException {
        check(Libc.mkdir(path, mode));
    }

    @Replace
    static void rmdir0(long path) throws UnixException {
        check(Libc.rmdir(path));
    }

    @Replace
    static long opendir0(long path) throws UnixException {
        return checkPointer(Libc.opendir(path));
    }

    @Replace
    static long fdopendir(int fd) throws UnixException {
        return checkPointer(Libc.fdopendir(fd));
    }

    @Replace
    static void closedir(long directory) throws UnixException {
        int result = Libc.closedir(directory);
        if (!Errno.interrupted(result)) {
            check(result);
        }
    }

    @Replace
    static byte[] readdir0(long directory) throws UnixException {
        byte[] name = Directories.nextName(directory);
        if (name == null && Errno.get() != 0) {
            throw failure();
        }
        return name;
    }

    // Attributes

    /** Returns an error number, or zero. */
    @Replace
    static int access0(long path, int mode) {
        int result;
        do {
            result = Libc.access(path, mode);
        } while (Errno.interrupted(result));
        return result == 0 ? 0 : Errno.get();
    }

    /** Returns an error number, or zero. */
    @Replace
    static int stat0(long path, UnixFileAttributes attributes) {
        return readAttributes(Libc.AT_FDCWD, path, 0, attributes) ? 0 : Errno.get();
    }

    @Replace
    static void lstat0(long path, UnixFileAttributes attributes) throws UnixException {
        fstatat0(Libc.AT_FDCWD, path, Libc.AT_SYMLINK_NOFOLLOW, attributes);
    }

    @Replace
    static void fstat0(int fd, UnixFileAttributes attributes) throws UnixException {
        fstatat0(fd, 0, 0, attributes);
    }

    @Replace
    static void fstatat0(int directory, long path, int flags, UnixFileAttributes attributes)
            throws UnixException {
        if (!readAttributes(directory, path, flags, attributes)) {
            throw failure();
        }
    }

    private static boolean readAttributes(
            int directory, long path, int flags, UnixFileAttributes attributes) {
        FileStatus status = new FileStatus();
        if (!status.read(directory, path, flags)) {
            return false;
        }
        ((UnixFileAttributesPatch)(Object)attributes).fill(status);
        return true;
    }

    @Replace
    static void statvfs0(long path, UnixFileStoreAttributes attributes) throws UnixException {
        FileSpace space = new FileSpace();
        if (!space.read(path)) {
            throw failure();
        }
        ((UnixFileStoreAttributesPatch)(Object)attributes).fill(space);
    }

    @Replace
    static void chown0(long path, int user, int group) throws UnixException {
        while (mustRetry(Libc.chown(path, user, group))) {
        }
    }

    @Replace
    static void lchown0(long path, int user, int group) throws UnixException {
        while (mustRetry(Libc.lchown(path, user, group))) {
        }
    }

    @Replace
    static void fchown0(int fd, int user, int group) throws UnixException {
        while (mustRetry(Libc.fchown(fd, user, group))) {
        }
    }

    @Replace
    static void chmod0(long path, int mode) throws UnixException {
        while (mustRetry(Libc.chmod(path, mode))) {
        }
    }

    @Replace
    static void fchmod0(int fd, int mode) throws UnixException {
        while (mustRetry(Libc.fchmod(fd, mode))) {
        }
    }

    @Replace
    static void fchmodat0(int directory, long path, int mode, int flags) throws UnixException {
        while (mustRetry(Libc.fchmodat(directory, path, mode, flags))) {
        }
    }

    @Replace
    static void futimens0(int fd, long accessNanos, long modifyNanos) throws UnixException {
        while (mustRetry(Libc.futimens(fd, toTimes(accessNanos, modifyNanos)))) {
        }
    }

    @Replace
    static void utimensat0(int directory, long path, long accessNanos, long modifyNanos, int flags)
            throws UnixException {
        while (mustRetry(Libc.utimensat(directory, path, toTimes(accessNanos, modifyNanos), flags))) {
        }
    }

    /** A fraction before 1970 comes out negative. The callers expect the EINVAL that follows. */
    private static long[] toTimes(long accessNanos, long modifyNanos) {
        long second = 1_000_000_000;
        return new long[] {
                accessNanos / second, accessNanos % second, modifyNanos / second, modifyNanos % second};
    }

    @Replace
    static int fgetxattr0(int fd, long name, long value, int length) throws UnixException {
        return (int)check(Libc.fgetxattr(fd, name, value, length));
    }

    @Replace
    static void fsetxattr0(int fd, long name, long value, int length) throws UnixException {
        check(Libc.fsetxattr(fd, name, value, length, 0));
    }

    @Replace
    static void fremovexattr0(int fd, long name) throws UnixException {
        check(Libc.fremovexattr(fd, name));
    }

    @Replace
    static int flistxattr(int fd, long list, int length) throws UnixException {
        return (int)check(Libc.flistxattr(fd, list, length));
    }

    // Users and groups

    @Replace
    static byte[] getpwuid(int id) throws UnixException {
        return nameOf(Account.user(id));
    }

    @Replace
    static byte[] getgrgid(int id) throws UnixException {
        return nameOf(Account.group(id));
    }

    @Replace
    static int getpwnam0(long name) throws UnixException {
        return idOf(Account.userNamed(name));
    }

    @Replace
    static int getgrnam0(long name) throws UnixException {
        return idOf(Account.groupNamed(name));
    }

    private static byte[] nameOf(Account account) throws UnixException {
        if (account == null) {
            int error = Errno.get();
            throw new UnixException(error == 0 ? Errno.ENOENT : error);
        }
        return account.name;
    }

    /** Returns -1 for an unknown name, which name services report in several ways. */
    private static int idOf(Account account) throws UnixException {
        if (account != null) {
            return account.id;
        }
        return switch (Errno.get()) {
            case 0, Errno.ENOENT, Errno.ESRCH, Errno.EBADF, Errno.EPERM -> -1;
            default -> throw failure();
        };
    }

    // Failures, for the whole package

    static UnixException failure() {
        int error = Errno.get();
        return new UnixException(error);
    }

    static long check(long result) throws UnixException {
        if (result == -1) {
            throw failure();
        }
        return result;
    }

    static long checkPointer(long result) throws UnixException {
        if (result == 0) {
            throw failure();
        }
        return result;
    }

    private static byte[] check(byte[] result) throws UnixException {
        if (result == null) {
            throw failure();
        }
        return result;
    }

    private static boolean mustRetry(long result) throws UnixException {
        if (Errno.interrupted(result)) {
            return true;
        }
        check(result);
        return false;
    }

    /** An interruptible copy has a flag in C memory, which another thread sets. Others pass zero. */
    static void stopIfCancelled(long flag) throws UnixException {
        if (flag != 0 && Memory.getIntVolatile(flag) != 0) {
            throw new UnixException(Errno.ECANCELED);
        }
    }

    // Lets java.nio.file open the files that are embedded in the executable.

    @Original("realpath") private static native byte[] realPathOnDisk(UnixPath path) throws UnixException;

    @Replace("the file may be embedded")
    static NativeBuffer copyToNativeBuffer(UnixPath path) {
        return NativeBuffers.asNativeBuffer(EmbeddedFiles.redirect(path.getByteArrayForSysCalls()));
    }

    @Replace("an embedded file has no other path")
    static byte[] realpath(UnixPath path) throws UnixException {
        byte[] given = path.getByteArrayForSysCalls();
        if (EmbeddedFiles.redirect(given) == given) {
            return realPathOnDisk(path);
        }
        // This throws if nothing is embedded there.
        UnixFileAttributes.get(path, true);
        return given;
    }
}
