package java.io;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.RunTimeOnly;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.Libc;

@Patch(FileDescriptor.class)
public final class FileDescriptorPatch {
    @Alias @RunTimeOnly static FileDescriptor in;
    @Alias @RunTimeOnly static FileDescriptor out;
    @Alias @RunTimeOnly static FileDescriptor err;

    @Alias int fd;
    @Alias boolean append;

    @Alias
    FileDescriptorPatch(int fd) {}

    public static void adoptStandardDescriptors() {
        in = (FileDescriptor)(Object) new FileDescriptorPatch(0);
        out = (FileDescriptor)(Object) new FileDescriptorPatch(1);
        err = (FileDescriptor)(Object) new FileDescriptorPatch(2);
    }

    /** Returns -1 if it is closed. */
    public static int numberOf(FileDescriptor descriptor) {
        return ((FileDescriptorPatch)(Object)descriptor).fd;
    }

    public static void assign(FileDescriptor descriptor, int fd) {
        ((FileDescriptorPatch)(Object)descriptor).fd = fd;
    }

    public static void assign(FileDescriptor descriptor, int fd, boolean append) {
        assign(descriptor, fd);
        ((FileDescriptorPatch)(Object)descriptor).append = append;
    }

    /** Only Windows has handles. */
    @Replace
    static long getHandle(int fd) {
        return -1;
    }

    @Replace
    static boolean getAppend(int fd) {
        if (Intrinsics.isBuildTime()) {
            // The descriptors that the initialiser makes stay out of the image.
            return false;
        }
        int flags = Libc.fcntl(fd, Libc.F_GETFL, 0);
        return flags != -1 && (flags & Libc.O_APPEND) != 0;
    }

    @Replace
    void sync0() throws SyncFailedException {
        int result;
        do {
            result = Libc.fsync(fd);
        } while (Errno.interrupted(result));
        if (result == -1) {
            throw new SyncFailedException("sync failed");
        }
    }

    @Replace
    void close0() throws IOException {
        int closing = fd;
        if (closing == -1) {
            return;
        }
        if (closing > 2) {
            fd = -1;
            Errno.check(Descriptors.close(closing));
            return;
        }
        // A standard descriptor stays taken, or the next file opened would get its traffic.
        int sink = (int)Errno.check(Descriptors.open("/dev/null", Libc.O_WRONLY));
        fd = -1;
        Libc.dup2(sink, closing);
        Libc.close(sink);
    }
}
