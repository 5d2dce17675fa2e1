#include "launcher/Inheritance.h"

#include "threads/Sampling.h"

#include <csignal>
#include <fcntl.h>
#include <initializer_list>
#include <unistd.h>

namespace jaot {

void occupyStandardDescriptors() {
  // A closed standard descriptor must not go to the next file that the program opens. Under java
  // the JDK's image takes it, read-only, so a write fails and children inherit it. This does the
  // same with /dev/null, or with the root in a container that has no /dev.
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; ++fd)
    if (fcntl(fd, F_GETFD) == -1 && open("/dev/null", O_RDONLY) == -1)
      open("/", O_RDONLY);
}

void unblockRuntimeSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (int number :
       {SIGILL, SIGSEGV, SIGBUS, SIGFPE, SIGHUP, SIGINT, SIGTERM, SIGQUIT, samplingSignal()})
    sigaddset(&signals, number);
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

} // namespace jaot
