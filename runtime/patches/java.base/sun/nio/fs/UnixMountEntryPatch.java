package sun.nio.fs;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.posix.Libc;
import jaot.posix.Memory;

@Patch(UnixMountEntry.class)
final class UnixMountEntryPatch {
    @Alias byte[] name;
    @Alias byte[] dir;
    @Alias byte[] fstype;
    @Alias byte[] opts;

    /** Returns false at the end of the table. */
    boolean readFrom(long stream, long buffer, int length) {
        // A struct mntent: four strings, then two ints.
        long[] entry = new long[5];
        if (Libc.getmntent(stream, entry, buffer, length) == 0) {
            return false;
        }
        name = Memory.stringAt(entry[0]);
        dir = Memory.stringAt(entry[1]);
        fstype = Memory.stringAt(entry[2]);
        opts = Memory.stringAt(entry[3]);
        return true;
    }
}
