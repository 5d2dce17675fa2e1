// The functions that the runtime and its C libraries call, and that glibc 2.28 does not export.
// No header that declares them is included, since those redirect some of the names.

#include <cstdarg>
#include <cstdint>
#include <iterator>
#include <linux/fcntl.h>
#include <sys/syscall.h>

extern "C" {

long syscall(long number, ...);

int gettid() { return syscall(SYS_gettid); }
int tgkill(int process, int thread, int signal) {
  return syscall(SYS_tgkill, process, thread, signal);
}

// On both processors, glibc's struct stat is the kernel's.
int fstatat(int folder, const char *path, void *status, int flags) {
  return syscall(SYS_newfstatat, folder, path, status, flags);
}
int stat(const char *path, void *status) { return fstatat(AT_FDCWD, path, status, 0); }
int lstat(const char *path, void *status) {
  return fstatat(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}
int fstat(int fd, void *status) { return syscall(SYS_fstat, fd, status); }
int mknod(const char *path, unsigned mode, uint64_t device) {
  return syscall(SYS_mknodat, AT_FDCWD, path, mode, device);
}

const char *sigabbrev_np(int signal) {
  static constexpr char names[][8] = {
      "HUP",  "INT",  "QUIT", "ILL",    "TRAP",   "ABRT",  "BUS",  "FPE",  "KILL", "USR1", "SEGV",
      "USR2", "PIPE", "ALRM", "TERM",   "STKFLT", "CHLD",  "CONT", "STOP", "TSTP", "TTIN", "TTOU",
      "URG",  "XCPU", "XFSZ", "VTALRM", "PROF",   "WINCH", "POLL", "PWR",  "SYS"};
  return signal >= 1 && signal <= std::ssize(names) ? names[signal - 1] : nullptr;
}

// Every glibc keeps these two in libc_nonshared.a.
extern void *__dso_handle;
int __cxa_atexit(void (*)(), void *argument, void *module);
int __register_atfork(void (*)(), void (*)(), void (*)(), void *module);

int atexit(void (*function)()) { return __cxa_atexit(function, nullptr, __dso_handle); }
int pthread_atfork(void (*prepare)(), void (*inParent)(), void (*inChild)()) {
  return __register_atfork(prepare, inParent, inChild, __dso_handle);
}

// The headers of 2.38 and later name these, which differ only in that they accept "0b".
long strtol(const char *, char **, int);
unsigned long strtoul(const char *, char **, int);
int __isoc99_vsscanf(const char *, const char *, va_list);

long __isoc23_strtol(const char *text, char **end, int base) { return strtol(text, end, base); }
long __isoc23_strtoll(const char *text, char **end, int base) { return strtol(text, end, base); }
unsigned long __isoc23_strtoul(const char *text, char **end, int base) {
  return strtoul(text, end, base);
}
unsigned long __isoc23_strtoull(const char *text, char **end, int base) {
  return strtoul(text, end, base);
}
int __isoc23_sscanf(const char *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int count = __isoc99_vsscanf(text, format, arguments);
  va_end(arguments);
  return count;
}
}
