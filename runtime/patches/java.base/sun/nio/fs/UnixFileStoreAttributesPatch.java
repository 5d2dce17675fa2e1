package sun.nio.fs;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.posix.FileSpace;

@Patch(UnixFileStoreAttributes.class)
final class UnixFileStoreAttributesPatch {
    @Alias long f_frsize;
    @Alias long f_blocks;
    @Alias long f_bfree;
    @Alias long f_bavail;

    void fill(FileSpace space) {
        f_frsize = space.blockSize();
        f_blocks = space.total();
        f_bfree = space.free();
        f_bavail = space.usable();
    }
}
