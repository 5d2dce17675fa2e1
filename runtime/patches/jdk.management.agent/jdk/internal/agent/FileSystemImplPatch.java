package jdk.internal.agent;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.FileStatus;
import java.io.IOException;

@Patch(FileSystemImpl.class)
final class FileSystemImplPatch {
    private static final int GROUP_AND_OTHERS_READ_OR_WRITE = 066;

    @Replace
    static boolean isAccessUserOnly0(String path) throws IOException {
        FileStatus status = new FileStatus();
        if (!status.read(path)) {
            throw new IOException("stat failed");
        }
        return (status.mode() & GROUP_AND_OTHERS_READ_OR_WRITE) == 0;
    }
}
