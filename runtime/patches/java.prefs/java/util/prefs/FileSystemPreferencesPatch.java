package java.util.prefs;

import jaot.abi.Loan;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.Libc;
import jaot.posix.PlatformText;

@Patch(FileSystemPreferences.class)
final class FileSystemPreferencesPatch {
    /**
     * Returns the descriptor or else zero, and an error number. A file that it makes gets exactly that mode.
     */
    @Replace
    static int[] lockFile0(String path, int mode, boolean shared) {
        int fd = shared ? Descriptors.open(path, Libc.O_RDONLY) : openToWrite(path, mode);
        if (fd != -1 && Libc.lockRange(fd, Libc.F_SETLK, shared ? Libc.F_RDLCK : Libc.F_WRLCK, 0, 0) == 0) {
            return new int[] {fd, 0};
        }
        int error = Errno.get();
        if (fd != -1) {
            Libc.close(fd);
        }
        return new int[] {0, error};
    }

    private static int openToWrite(String path, int mode) {
        int fd = Libc.open(Loan.of(PlatformText.toC(path)), Libc.O_WRONLY | Libc.O_CREAT | Libc.O_EXCL, mode);
        if (fd == -1) {
            return Errno.get() == Errno.EEXIST ? Descriptors.open(path, Libc.O_WRONLY) : -1;
        }
        Libc.fchmod(fd, mode);
        return fd;
    }

    /** Closing drops the lock. Returns an error number or zero, as does chmod. */
    @Replace
    static int unlockFile0(int fd) {
        return Descriptors.close(fd) == 0 ? 0 : Errno.get();
    }

    @Replace
    static int chmod(String path, int mode) {
        return Libc.chmod(Loan.of(PlatformText.toC(path)), mode) == 0 ? 0 : Errno.get();
    }
}
