package java.io;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.Errno;

@Patch(FileCleanable.class)
final class FileCleanablePatch {
    @Replace
    static void cleanupClose0(int fd, long handle) throws IOException {
        if (fd != -1) {
            Errno.check(Descriptors.close(fd));
        }
    }
}
