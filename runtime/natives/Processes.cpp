// Starting child processes and waiting for them.

#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

constexpr int standardStreamCount = 3;

int describeChild(posix_spawn_file_actions_t &actions, const char *directory, const int *streams) {
  for (int fd = 0; fd < standardStreamCount; ++fd) {
    if (streams[fd] == fd)
      continue;
    if (int error = posix_spawn_file_actions_adddup2(&actions, streams[fd], fd))
      return error;
  }
  if (int error = posix_spawn_file_actions_addclosefrom_np(&actions, standardStreamCount))
    return error;
  return directory ? posix_spawn_file_actions_addchdir_np(&actions, directory) : 0;
}

} // namespace

extern "C" {

/// The child gets `streams` as its descriptors 0 to 2, and no others. A null `environment` or
/// `directory` is inherited. Returns the process id, or an error number negated.
int jaot_spawn(const char *path, char *const *arguments, char *const *environment,
               const char *directory, const int *streams) {
  sigset_t noSignals;
  sigemptyset(&noSignals);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &noSignals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);

  pid_t child = 0;
  int error = describeChild(actions, directory, streams);
  if (!error)
    error = posix_spawn(&child, path, &actions, &attributes, arguments,
                        environment ? environment : environ);

  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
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
