package sun.nio.fs;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.posix.FileStatus;

@Patch(UnixFileAttributes.class)
final class UnixFileAttributesPatch {
    @Alias int st_mode;
    @Alias long st_ino;
    @Alias long st_dev;
    @Alias long st_rdev;
    @Alias int st_nlink;
    @Alias int st_uid;
    @Alias int st_gid;
    @Alias long st_size;
    @Alias long st_atime_sec;
    @Alias long st_atime_nsec;
    @Alias long st_mtime_sec;
    @Alias long st_mtime_nsec;
    @Alias long st_ctime_sec;
    @Alias long st_ctime_nsec;
    @Alias long st_birthtime_sec;
    @Alias long st_birthtime_nsec;
    @Alias boolean birthtime_available;

    void fill(FileStatus status) {
        st_mode = status.mode();
        st_ino = status.inode();
        st_dev = status.device();
        st_rdev = status.representedDevice();
        st_nlink = status.links();
        st_uid = status.user();
        st_gid = status.group();
        st_size = status.size();
        st_atime_sec = status.accessSeconds();
        st_atime_nsec = status.accessNanos();
        st_mtime_sec = status.modifySeconds();
        st_mtime_nsec = status.modifyNanos();
        st_ctime_sec = status.changeSeconds();
        st_ctime_nsec = status.changeNanos();
        st_birthtime_sec = status.birthSeconds();
        st_birthtime_nsec = status.birthNanos();
        birthtime_available = status.hasBirthTime();
    }
}
