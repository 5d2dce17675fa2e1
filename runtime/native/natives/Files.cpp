// File operations whose structures or flags differ between processors. Each returns as libc does:
// -1 with errno set on failure.

#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <fcntl.h>
#include <linux/fs.h>
#include <string_view>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>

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

/// After a failure to find `path`: the file in memory that it would name if /proc were mounted, or
/// -1. See jaot.resources.EmbeddedFiles.
static int memoryFileAt(const char *path) {
  constexpr std::string_view prefix = "/proc/self/fd/";
  if (errno != ENOENT || !path || !std::string_view(path).starts_with(prefix))
    return -1;
  int fd = int(strtol(path + prefix.size(), nullptr, 10));
  bool isInMemory = fcntl(fd, F_GET_SEALS) != -1;
  errno = ENOENT;
  return isInMemory ? fd : -1;
}

/// Copies the contents to a new file in memory, since a duplicate of the descriptor would share its
/// position.
static int openCopyOf(int original, int flags) {
  int copy = memfd_create("jaot", flags & O_CLOEXEC ? MFD_CLOEXEC : 0);
  off_t done = 0;
  for (ssize_t count = 1; copy != -1 && count != 0;)
    if (count = sendfile(copy, original, &done, INT32_MAX - done); count == -1) {
      close(copy);
      return -1;
    }
  return copy != -1 && lseek(copy, 0, SEEK_SET) == 0 ? copy : -1;
}

static int readStatusWithoutBirth(int directory, const char *path, int flags, FileStatus *status) {
  struct stat found;
  if (fstatat(directory, path, &found, flags) != 0)
    return -1;
  *status = {.mode = found.st_mode,
             .inode = int64_t(found.st_ino),
             .device = int64_t(found.st_dev),
             .representedDevice = int64_t(found.st_rdev),
             .links = int64_t(found.st_nlink),
             .user = found.st_uid,
             .group = found.st_gid,
             .size = found.st_size,
             .accessSeconds = found.st_atim.tv_sec,
             .accessNanos = found.st_atim.tv_nsec,
             .modifySeconds = found.st_mtim.tv_sec,
             .modifyNanos = found.st_mtim.tv_nsec,
             .changeSeconds = found.st_ctim.tv_sec,
             .changeNanos = found.st_ctim.tv_nsec,
             .birthSeconds = 0,
             .birthNanos = 0,
             .hasBirthTime = false};
  return 0;
}

static int readStatus(int directory, const char *path, int flags, FileStatus *status) {
  struct statx found;
  // A seccomp filter that is older than statx, as old Docker's is, refuses it with EPERM. glibc
  // falls back by itself only on ENOSYS.
  if (statx(directory, path, flags, STATX_BASIC_STATS | STATX_BTIME, &found) != 0)
    return errno == EPERM ? readStatusWithoutBirth(directory, path, flags, status) : -1;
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

extern "C" {

int jaot_open_at(int directory, const char *path, int flags, int mode) {
  int fd = openat(directory, path, flags, mode);
  int original = fd == -1 ? memoryFileAt(path) : -1;
  return original == -1 ? fd : openCopyOf(original, flags);
}

int jaot_open(const char *path, int flags, int mode) {
  return jaot_open_at(AT_FDCWD, path, flags, mode);
}

int jaot_access(const char *path, int mode) {
  return access(path, mode) == 0 || memoryFileAt(path) != -1 ? 0 : -1;
}

/// A null `path` means the file that `directory` itself is open on.
int jaot_file_status(int directory, const char *path, int flags, FileStatus *status) {
  if (readStatus(directory, path ? path : "", path ? flags : AT_EMPTY_PATH, status) == 0)
    return 0;
  int inMemory = memoryFileAt(path);
  return inMemory == -1 ? -1 : jaot_file_status(inMemory, nullptr, 0, status);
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
