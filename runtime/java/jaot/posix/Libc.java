package jaot.posix;

import jaot.annotation.CFunction;

/**
 * The C library, and the wrappers in runtime/native/natives that extend it. Constants and the structures
 * passed as arrays are those that 64-bit Linux has on both x86-64 and AArch64.
 */
public final class Libc {
    public static final int O_RDONLY = 0;
    public static final int O_WRONLY = 1;
    public static final int O_RDWR = 2;
    public static final int O_CREAT = 0x40;
    public static final int O_EXCL = 0x80;
    public static final int O_TRUNC = 0x200;
    public static final int O_APPEND = 0x400;
    public static final int O_NONBLOCK = 0x800;
    public static final int O_DSYNC = 0x1000;
    public static final int O_SYNC = 0x101000;

    public static final int SEEK_SET = 0;
    public static final int SEEK_CUR = 1;
    public static final int SEEK_END = 2;

    public static final int F_GETFL = 3;
    public static final int F_SETFL = 4;
    public static final int F_SETLK = 6;
    public static final int F_SETLKW = 7;
    public static final int F_RDLCK = 0;
    public static final int F_WRLCK = 1;
    public static final int F_UNLCK = 2;

    public static final int AT_FDCWD = -100;
    public static final int AT_SYMLINK_NOFOLLOW = 0x100;
    public static final long UTIME_OMIT = (1 << 30) - 2;

    public static final int PROT_READ = 1;
    public static final int PROT_WRITE = 2;
    public static final int MAP_SHARED = 1;
    public static final int MAP_PRIVATE = 2;
    public static final int MAP_SHARED_VALIDATE = 3;
    public static final int MAP_SYNC = 0x80000;
    public static final int MADV_WILLNEED = 3;
    public static final int MADV_DONTNEED = 4;
    public static final int MS_SYNC = 4;

    public static final int AF_UNIX = 1;
    public static final int SOCK_STREAM = 1;
    public static final int POLLIN = 1;
    public static final int SIGKILL = 9;
    public static final int SIGTERM = 15;
    public static final int RLIMIT_NOFILE = 7;
    public static final int SC_CLK_TCK = 2;
    public static final int PC_NAME_MAX = 3;
    public static final int NAME_MAX = 255;
    public static final int PATH_MAX = 4096;
    public static final int IOV_MAX = 1024;

    private Libc() {}

    // Descriptors

    @CFunction("jaot_open") public static native int open(long path, int flags, int mode);

    @CFunction("jaot_open_at") public static native int openat(int directory, long path, int flags, int mode);

    @CFunction("close") public static native int close(int fd);

    @CFunction("dup") public static native int dup(int fd);

    @CFunction("dup2") public static native int dup2(int fd, int target);

    @CFunction("pipe") public static native int pipe(int[] ends);

    @CFunction("socketpair")
    public static native int socketpair(int domain, int type, int protocol, int[] ends);

    @CFunction("fcntl") public static native int fcntl(int fd, int command, long argument);

    /** Two elements for each descriptor: its number, then the events. */
    @CFunction("jaot_blocked_poll")
    public static native int poll(int[] entries, long count, int timeoutMillis);

    @CFunction("isatty") public static native int isatty(int fd);

    /** Returns 1 if echo was on before, or 0. */
    @CFunction("jaot_set_echo") public static native int setEcho(int on);

    // Contents

    @CFunction("jaot_blocked_read") public static native long read(int fd, long buffer, long length);

    @CFunction("pread") public static native long pread(int fd, long buffer, long length, long position);

    @CFunction("jaot_blocked_readv") public static native long readv(int fd, long vector, int count);

    @CFunction("jaot_blocked_write") public static native long write(int fd, long buffer, long length);

    @CFunction("pwrite") public static native long pwrite(int fd, long buffer, long length, long position);

    @CFunction("jaot_blocked_writev") public static native long writev(int fd, long vector, int count);

    @CFunction("lseek") public static native long lseek(int fd, long offset, int whence);

    @CFunction("ftruncate") public static native int ftruncate(int fd, long length);

    @CFunction("jaot_blocked_fsync") public static native int fsync(int fd);

    @CFunction("jaot_blocked_fdatasync") public static native int fdatasync(int fd);

    @CFunction("jaot_blocked_sendfile")
    public static native long sendfile(int to, int from, long[] fromPosition, long length);

    @CFunction("copy_file_range")
    public static native long copyFileRange(
            int from, long[] fromPosition, int to, long[] toPosition, long length, int flags);

    @CFunction("posix_fadvise")
    public static native int posixFadvise(int fd, long offset, long length, int advice);

    @CFunction("jaot_bytes_ready") public static native int bytesReady(int fd);

    @CFunction("jaot_block_device_size") public static native long blockDeviceSize(int fd);

    @CFunction("jaot_blocked_lock_range")
    public static native int lockRange(int fd, int command, int type, long start, long length);

    /** Returns the block size. */
    @CFunction("jaot_enable_direct_io") public static native int enableDirectIo(int fd);

    // Names

    @CFunction("jaot_access") public static native int access(long path, int mode);

    @CFunction("link") public static native int link(long existing, long path);

    @CFunction("symlink") public static native int symlink(long target, long path);

    @CFunction("readlink") public static native long readlink(long path, byte[] buffer, long length);

    @CFunction("realpath") public static native long realpath(long path, long buffer);

    @CFunction("getcwd") public static native long getcwd(byte[] buffer, long length);

    @CFunction("rename") public static native int rename(long from, long to);

    @CFunction("renameat")
    public static native int renameat(int fromDirectory, long from, int toDirectory, long to);

    @CFunction("remove") public static native int remove(long path);

    @CFunction("unlink") public static native int unlink(long path);

    @CFunction("unlinkat") public static native int unlinkat(int directory, long path, int flags);

    @CFunction("mknod") public static native int mknod(long path, int mode, long device);

    @CFunction("mkdir") public static native int mkdir(long path, int mode);

    @CFunction("rmdir") public static native int rmdir(long path);

    @CFunction("opendir") public static native long opendir(long path);

    @CFunction("fdopendir") public static native long fdopendir(int fd);

    @CFunction("readdir") public static native long readdir(long directory);

    @CFunction("closedir") public static native int closedir(long directory);

    @CFunction("pathconf") public static native long pathconf(long path, int name);

    @CFunction("inotify_init") public static native int inotifyInit();

    @CFunction("inotify_add_watch") public static native int inotifyAddWatch(int fd, long path, int mask);

    @CFunction("inotify_rm_watch") public static native int inotifyRmWatch(int fd, int watch);

    // Attributes

    @CFunction("chmod") public static native int chmod(long path, int mode);

    @CFunction("fchmod") public static native int fchmod(int fd, int mode);

    @CFunction("fchmodat") public static native int fchmodat(int directory, long path, int mode, int flags);

    @CFunction("chown") public static native int chown(long path, int user, int group);

    @CFunction("lchown") public static native int lchown(long path, int user, int group);

    @CFunction("fchown") public static native int fchown(int fd, int user, int group);

    /** The times are seconds and nanoseconds of the last access, then of the last change. */
    @CFunction("utimensat")
    public static native int utimensat(int directory, long path, long[] times, int flags);

    @CFunction("futimens") public static native int futimens(int fd, long[] times);

    @CFunction("fgetxattr") public static native long fgetxattr(int fd, long name, long value, long length);

    @CFunction("fsetxattr")
    public static native int fsetxattr(int fd, long name, long value, long length, int flags);

    @CFunction("fremovexattr") public static native int fremovexattr(int fd, long name);

    @CFunction("flistxattr") public static native long flistxattr(int fd, long list, long length);

    // The mount table

    @CFunction("setmntent") public static native long setmntent(long path, long mode);

    @CFunction("getmntent_r")
    public static native long getmntent(long stream, long[] entry, long buffer, int length);

    @CFunction("endmntent") public static native int endmntent(long stream);

    @CFunction("getline") public static native long getline(long[] line, long[] capacity, long stream);

    @CFunction("feof") public static native int feof(long stream);

    @CFunction("rewind") public static native void rewind(long stream);

    // Memory

    @CFunction("calloc") public static native long calloc(long count, long size);

    @CFunction("free") public static native void free(long address);

    @CFunction("mmap")
    public static native long mmap(long address, long length, int protection, int flags, int fd, long offset);

    @CFunction("munmap") public static native int munmap(long address, long length);

    @CFunction("madvise") public static native int madvise(long address, long length, int advice);

    @CFunction("msync") public static native int msync(long address, long length, int flags);

    @CFunction("mincore") public static native int mincore(long address, long length, byte[] pages);

    @CFunction("getpagesize") public static native int getpagesize();

    // Processes and threads

    @CFunction("exit") public static native void exit(int status);

    @CFunction("getpid") public static native int getpid();

    @CFunction("kill") public static native int kill(int process, int signal);

    /** The limits are the soft one, then the hard one. */
    @CFunction("getrlimit") public static native int getrlimit(int resource, long[] limits);

    @CFunction("setrlimit") public static native int setrlimit(int resource, long[] limits);

    /** Returns the exit status as a shell reports it. */
    @CFunction("jaot_blocked_await_exit") public static native int awaitExit(int child, int reap);

    @CFunction("jaot_keep_child_statuses") public static native void keepChildStatuses();

    @CFunction("pthread_self") public static native long pthreadSelf();

    /** Returns an error number, or zero. */
    @CFunction("jaot_interrupt_system_call") public static native int interruptSystemCall(long thread);

    // The machine

    @CFunction("getenv") public static native long getenv(byte[] name);

    @CFunction("jaot_environment") public static native long environment();

    @CFunction("sysconf") public static native long sysconf(int name);

    @CFunction("jaot_architecture") public static native long architecture();

    @CFunction("jaot_kernel_release") public static native long kernelRelease();

    @CFunction("jaot_utc_offset") public static native long utcOffsetSeconds();
}
