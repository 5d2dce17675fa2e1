// Gets a thread out of a blocking system call when its channel is closed.

#include <csignal>
#include <pthread.h>

/// Returns an error number, or zero.
extern "C" int jaot_interrupt_system_call(pthread_t thread) {
  // Installed on use, so that other programs pay nothing. Without SA_RESTART the call gets EINTR.
  int wakeSignal = SIGRTMAX - 2;
  struct sigaction action = {};
  action.sa_handler = [](int) {};
  sigaction(wakeSignal, &action, nullptr);
  return pthread_kill(thread, wakeSignal);
}
