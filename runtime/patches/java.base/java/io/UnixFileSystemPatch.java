package java.io;

import jaot.abi.Loan;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.Directories;
import jaot.posix.Errno;
import jaot.posix.FileSpace;
import jaot.posix.FileStatus;
import jaot.posix.Libc;
import jaot.posix.Paths;
import jaot.posix.PlatformText;
import jdk.internal.util.StaticProperty;

/** The operations of File. Its ACCESS constants equal the permission bits of C for "others". */
@Patch(UnixFileSystem.class)
abstract class UnixFileSystemPatch extends FileSystem {
    @Alias char slash;
    @Alias char colon;

    @Replace("The working directory would make File wait for run time.")
    UnixFileSystemPatch() {
        slash = '/';
        colon = ':';
    }

    @Override
    @Replace("The constructor no longer keeps the working directory.")
    public String resolve(File file) {
        return isAbsolute(file) ? file.getPath() : resolve(StaticProperty.userDir(), file.getPath());
    }

    @Replace
    String canonicalize0(String path) throws IOException {
        return Paths.canonical(path);
    }

    @Replace
    int getBooleanAttributes0(File file) {
        FileStatus status = statusOf(file);
        if (status == null) {
            return 0;
        }
        return BA_EXISTS | (status.isRegular() ? BA_REGULAR : 0) | (status.isDirectory() ? BA_DIRECTORY : 0);
    }

    @Replace
    boolean checkAccess0(File file, int access) {
        int result;
        do {
            result = Libc.access(Loan.of(nameOf(file)), access);
        } while (Errno.interrupted(result));
        return result == 0;
    }

    @Replace
    long getLastModifiedTime0(File file) {
        FileStatus status = statusOf(file);
        return status == null ? 0 : status.modifySeconds() * 1000 + status.modifyNanos() / 1_000_000;
    }

    @Replace
    long getLength0(File file) {
        FileStatus status = statusOf(file);
        return status == null ? 0 : status.size();
    }

    @Replace
    boolean setPermission0(File file, int access, boolean enable, boolean ownerOnly) {
        FileStatus status = statusOf(file);
        if (status == null) {
            return false;
        }
        int bits = access * (ownerOnly ? 0100 : 0111);
        int result;
        do {
            result = Libc.chmod(Loan.of(nameOf(file)), enable ? status.mode() | bits : status.mode() & ~bits);
        } while (Errno.interrupted(result));
        return result == 0;
    }

    @Replace
    boolean setReadOnly0(File file) {
        return setPermission0(file, ACCESS_WRITE, false, false);
    }

    @Replace
    boolean createFileExclusively0(String path) throws IOException {
        int fd = Descriptors.open(path, Libc.O_RDWR | Libc.O_CREAT | Libc.O_EXCL);
        if (fd == -1 && Errno.get() == Errno.EEXIST) {
            return false;
        }
        Errno.check(fd);
        Errno.check(Descriptors.close(fd));
        return true;
    }

    @Replace
    boolean delete0(File file) {
        return Libc.remove(Loan.of(nameOf(file))) == 0;
    }

    @Replace
    String[] list0(File file) {
        return Directories.list(pathOf(file));
    }

    @Replace
    boolean createDirectory0(File file) {
        return Libc.mkdir(Loan.of(nameOf(file)), 0777) == 0;
    }

    @Replace
    boolean rename0(File from, File to) {
        return Libc.rename(Loan.of(nameOf(from)), Loan.of(nameOf(to))) == 0;
    }

    @Replace
    boolean setLastModifiedTime0(File file, long millis) {
        long[] times = {0, Libc.UTIME_OMIT, millis / 1000, millis % 1000 * 1_000_000};
        return Libc.utimensat(Libc.AT_FDCWD, Loan.of(nameOf(file)), times, 0) == 0;
    }

    @Replace
    long getSpace0(File file, int kind) {
        FileSpace space = new FileSpace();
        if (!space.read(Loan.of(nameOf(file)))) {
            return 0;
        }
        long blocks = kind == SPACE_TOTAL  ? space.total()
                      : kind == SPACE_FREE ? space.free()
                                           : space.usable();
        return blocks * space.blockSize();
    }

    @Replace
    long getNameMax0(String path) {
        long limit = path == null ? -1 : Libc.pathconf(Loan.of(PlatformText.toC(path)), Libc.PC_NAME_MAX);
        return limit == -1 ? Libc.NAME_MAX : limit;
    }

    /** Returns null if the file cannot be reached. */
    private static FileStatus statusOf(File file) {
        FileStatus status = new FileStatus();
        return status.read(pathOf(file)) ? status : null;
    }

    private static byte[] nameOf(File file) {
        return PlatformText.pathToC(pathOf(file));
    }

    /** Under java the system sees the field, whatever a subclass makes of getPath. */
    private static String pathOf(File file) {
        return ((FilePatch)(Object)file).path;
    }
}
