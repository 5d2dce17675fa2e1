package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.FileStatus;
import java.io.FileDescriptor;
import java.io.IOException;

@Patch(FileKey.class)
final class FileKeyPatch {
    @Replace
    static void init(FileDescriptor fd, long[] deviceAndInode) throws IOException {
        FileStatus status = FileStatus.of(IOUtil.fdVal(fd));
        deviceAndInode[0] = status.device();
        deviceAndInode[1] = status.inode();
    }
}
