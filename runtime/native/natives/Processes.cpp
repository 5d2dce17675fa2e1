// Starting child processes and waiting for them. The posix_spawn of glibc 2.28 can neither change
// the child's directory nor close its other descriptors, so this uses vfork.

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <dirent.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

constexpr int standardStreamCount = 3;

// The child runs these on its parent's memory, so they neither allocate nor lock.

/// A handler must not run in the child, on its parent's memory. An ignored signal stays ignored, as
/// it does across exec.
void dropSignalHandlers() {
  for (int number = 1; number < NSIG; ++number)
    if (struct sigaction action; sigaction(number, nullptr, &action) == 0 &&
                                 action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN)
      signal(number, SIG_DFL);
}

/// Ignores the signals that glibc keeps for its threads, as posix_spawn does for java's children.
/// That takes a raw system call, since glibc's sigaction refuses them.
void ignoreSignalsOfLibc() {
  struct {
    void (*handler)(int);
    uint64_t flags, restorer, mask;
  } ignore = {SIG_IGN, 0, 0, 0};
  for (int number = __SIGRTMIN; number < SIGRTMIN; ++number)
    syscall(SYS_rt_sigaction, number, &ignore, nullptr, sizeof ignore.mask);
}

/// False if there is no list, for lack of /proc or of a free descriptor.
bool closeListedDescriptors() {
  int list = open("/proc/self/fd", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (list == -1)
    return false;
  alignas(dirent64) char entries[1024];
  long size;
  while ((size = syscall(SYS_getdents64, list, entries, sizeof entries)) > 0) {
    for (long offset = 0; offset < size;) {
      auto *entry = reinterpret_cast<dirent64 *>(entries + offset);
      if (long fd = strtol(entry->d_name, nullptr, 10); fd >= standardStreamCount && fd != list)
        close(fd);
      offset += entry->d_reclen;
    }
  }
  return size == 0;
}

void closeOtherDescriptors() {
  // Linux has close_range from 5.9.
  if (syscall(SYS_close_range, standardStreamCount, ~0U, 0) == 0 || closeListedDescriptors())
    return;
  for (long fd = sysconf(_SC_OPEN_MAX); --fd >= standardStreamCount;)
    close(fd);
}

/// Returns only on failure, with errno set.
[[gnu::noinline]] void becomeProgram(const char *path, char *const *arguments,
                                     char *const *environment, const char *directory,
                                     const int *streams) {
  dropSignalHandlers();
  ignoreSignalsOfLibc();
  for (int fd = 0; fd < standardStreamCount; ++fd)
    if (streams[fd] != fd && dup2(streams[fd], fd) == -1)
      return;
  closeOtherDescriptors();
  if (directory && chdir(directory) == -1)
    return;
  sigset_t noSignals;
  sigemptyset(&noSignals);
  sigprocmask(SIG_SETMASK, &noSignals, nullptr);
  execve(path, arguments, environment);
}

} // namespace

extern "C" {

/// The child gets `streams` as its descriptors 0 to 2, and no others. A null `environment` or
/// `directory` is inherited. Returns the process id, or an error number negated.
int jaot_spawn(const char *path, char *const *arguments, char *const *environment,
               const char *directory, const int *streams) {
  sigset_t allSignals, ownMask;
  sigfillset(&allSignals);
  pthread_sigmask(SIG_SETMASK, &allSignals, &ownMask);
  volatile int childError = 0;
  pid_t child = vfork(); // NOLINT(bugprone-unsafe-functions)
  if (child == 0) {
    becomeProgram(path, arguments, environment ? environment : environ, directory, streams);
    childError = errno;
    _exit(127);
  }
  int error = child == -1 ? errno : childError;
  if (child != -1 && error)
    waitpid(child, nullptr, 0);
  pthread_sigmask(SIG_SETMASK, &ownMask, nullptr);
  return error ? -error : child;
}

/// A process can inherit an ignored SIGCHLD, and the kernel then discards exit statuses.
void jaot_keep_child_statuses() { signal(SIGCHLD, SIG_DFL); }

/// Returns the exit status as a shell reports it, or -1 with errno set.
int jaot_await_exit(int child, int reap) {
  siginfo_t ending = {};
  if (waitid(P_PID, id_t(child), &ending, reap ? WEXITED : WEXITED | WNOWAIT) != 0)
    return -1;
  return ending.si_code == CLD_EXITED ? ending.si_status : 128 + ending.si_status;
}
}
