#include "signals/Signals.h"

#include "gc/Mutators.h"
#include "profile/Profile.h"
#include "signals/Crashes.h"
#include "threads/JavaThread.h"
#include "threads/Sampling.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <initializer_list>
#include <semaphore.h>
#include <unistd.h>

/// Defined by jaot.threads.ThreadDumps.
extern "C" void jaot_java_dump_threads(jaot::abi::Thread *);

namespace jaot {
namespace {

using Handler = void (*)(int);

/// How jdk.internal.misc.Signal names handlers. Any other value is the address of a C function.
enum HandlerCode : int64_t { Refused = -1, Default = 0, Ignore = 1, Java = 2 };

std::atomic<uint32_t> pendingCounts[NSIG];
sem_t pendingTotal;
sem_t dumpRequests;

void exitAtOnce(int number) {
  writeProfile();
  _exit(128 + number);
}

void doNothing(int) {}

void queueForJava(int number) {
  int savedErrno = errno;
  ++pendingCounts[number];
  sem_post(&pendingTotal);
  errno = savedErrno;
}

void requestThreadDump(int) {
  int savedErrno = errno;
  sem_post(&dumpRequests);
  errno = savedErrno;
}

bool isTermination(int number) { return number == SIGHUP || number == SIGINT || number == SIGTERM; }

bool isReserved(int number) {
  return number == SIGFPE || number == SIGILL || number == SIGSEGV || number == SIGQUIT ||
         number == samplingSignal() || number == gc::stopSignal();
}

bool hasHandler(int number, Handler handler) {
  struct sigaction current;
  return sigaction(number, nullptr, &current) == 0 && current.sa_handler == handler;
}

bool isIgnored(int number) { return hasHandler(number, SIG_IGN); }

/// Returns the handler before, or SIG_ERR.
Handler install(int number, Handler handler) {
  struct sigaction action = {}, before;
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  return sigaction(number, &action, &before) == 0 ? before.sa_handler : SIG_ERR;
}

Handler decode(int64_t code) {
  switch (code) {
  case Default:
    return SIG_DFL;
  case Ignore:
    return SIG_IGN;
  case Java:
    return queueForJava;
  default:
    return reinterpret_cast<Handler>(code);
  }
}

int64_t encode(Handler handler) {
  if (handler == SIG_ERR)
    return Refused;
  if (handler == SIG_DFL)
    return Default;
  if (handler == SIG_IGN)
    return Ignore;
  return handler == queueForJava ? Java : reinterpret_cast<int64_t>(handler);
}

} // namespace

void installDefaultSignalHandlers() {
  sem_init(&pendingTotal, 0, 0);
  sem_init(&dumpRequests, 0, 0);
  installCrashHandlers();
  // Not SIG_IGN, which child processes would inherit.
  install(SIGPIPE, doNothing);
  install(SIGXFSZ, doNothing);
  for (int number : {SIGHUP, SIGINT, SIGTERM})
    if (!isIgnored(number))
      install(number, exitAtOnce);
}

void installLibrarySignalHandlers() {
  sem_init(&pendingTotal, 0, 0);
  if (hasHandler(SIGPIPE, SIG_DFL))
    install(SIGPIPE, doNothing);
  if (hasHandler(SIGBUS, SIG_DFL))
    installMemoryFaultHandler();
}

void acceptThreadDumpRequests() { install(SIGQUIT, requestThreadDump); }

void serveThreadDumps() {
  constexpr size_t stackSize = 256 * 1024;
  for (;;)
    if (sem_wait(&dumpRequests) == 0)
      if (JavaThread *thread = JavaThread::create(stackSize))
        thread->start(jaot_java_dump_threads);
}

extern "C" int64_t jaot_signal_set_handler(int32_t number, int64_t code) {
  if (isReserved(number))
    return Refused;
  // What nohup or a shell turned off stays off.
  if (isTermination(number) && isIgnored(number))
    return Ignore;
  return encode(install(number, decode(code)));
}

/// Waits for a signal that Java handles. Only one thread calls this.
extern "C" int32_t jaot_signal_take() {
  for (;;) {
    if (sem_wait(&pendingTotal) != 0)
      continue;
    for (int number = 1; number < NSIG; ++number) {
      if (pendingCounts[number] > 0) {
        --pendingCounts[number];
        return number;
      }
    }
  }
}

JAOT_DEFINE_BLOCKED(jaot_blocked_signal_take, jaot_signal_take)

/// Takes a name without "SIG". Returns -1 if there is no such signal.
extern "C" int32_t jaot_signal_number(const char *name) {
  for (int number = 1; number < NSIG; ++number)
    if (const char *known = sigabbrev_np(number); known && strcmp(known, name) == 0)
      return number;
  static constexpr struct {
    const char *name;
    int number;
  } synonyms[] = {{"IO", SIGIO}, {"CLD", SIGCHLD}};
  for (auto synonym : synonyms)
    if (strcmp(synonym.name, name) == 0)
      return synonym.number;
  return -1;
}

} // namespace jaot
