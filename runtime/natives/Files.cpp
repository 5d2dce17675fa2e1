// File operations whose structures or flags differ between processors. Each returns as libc does:
// -1 with errno set on failure.

#include <cstdint>
#include <fcntl.h>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>

/// jaot.posix.FileStatus reads this as an array of long.
struct FileStatus {
  int64_t mode, inode, device, representedDevice, links, user, group, size;
  int64_t accessSeconds, accessNanos, modifySeconds, modifyNanos, changeSeconds, changeNanos;
  int64_t birthSeconds, birthNanos, hasBirthTime;
};

/// jaot.posix.FileSpace reads this as an array of long.
struct FileSpace {
  uint64_t blockSize, total, free, usable;
};

extern "C" {

/// A null `path` means the file that `directory` itself is open on.
int jaot_file_status(int directory, const char *path, int flags, FileStatus *status) {
  struct statx found;
  if (statx(directory, path ? path : "", path ? flags : AT_EMPTY_PATH,
            STATX_BASIC_STATS | STATX_BTIME, &found) != 0)
    return -1;
  *status = {.mode = found.stx_mode,
             .inode = int64_t(found.stx_ino),
             .device = int64_t(makedev(found.stx_dev_major, found.stx_dev_minor)),
             .representedDevice = int64_t(makedev(found.stx_rdev_major, found.stx_rdev_minor)),
             .links = found.stx_nlink,
             .user = found.stx_uid,
             .group = found.stx_gid,
             .size = int64_t(found.stx_size),
             .accessSeconds = found.stx_atime.tv_sec,
             .accessNanos = found.stx_atime.tv_nsec,
             .modifySeconds = found.stx_mtime.tv_sec,
             .modifyNanos = found.stx_mtime.tv_nsec,
             .changeSeconds = found.stx_ctime.tv_sec,
             .changeNanos = found.stx_ctime.tv_nsec,
             .birthSeconds = found.stx_btime.tv_sec,
             .birthNanos = found.stx_btime.tv_nsec,
             .hasBirthTime = (found.stx_mask & STATX_BTIME) != 0};
  return 0;
}

int jaot_file_space(const char *path, FileSpace *space) {
  struct statvfs found;
  if (statvfs(path, &found) != 0)
    return -1;
  *space = {found.f_frsize, found.f_blocks, found.f_bfree, found.f_bavail};
  return 0;
}

int jaot_bytes_ready(int fd) {
  int count;
  return ioctl(fd, FIONREAD, &count) < 0 ? -1 : count;
}

int64_t jaot_block_device_size(int fd) {
  uint64_t size;
  return ioctl(fd, BLKGETSIZE64, &size) < 0 ? -1 : int64_t(size);
}

/// `command` is F_SETLK or F_SETLKW. A `length` of zero reaches to the end, however far it moves.
int jaot_lock_range(int fd, int command, int type, int64_t start, int64_t length) {
  struct flock range = {};
  range.l_type = short(type);
  range.l_whence = SEEK_SET;
  range.l_start = start;
  range.l_len = length;
  return fcntl(fd, command, &range);
}

/// Returns the block size, to which transfers must then be aligned.
int jaot_enable_direct_io(int fd) {
  int flags = fcntl(fd, F_GETFL);
  struct statvfs fileSystem;
  if (flags == -1 || fcntl(fd, F_SETFL, flags | O_DIRECT) == -1 || fstatvfs(fd, &fileSystem) != 0)
    return -1;
  return int(fileSystem.f_frsize);
}
}
