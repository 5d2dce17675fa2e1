#include "signals/Crashes.h"

#include "exceptions/Context.h"
#include "exceptions/Interrupted.h"
#include "signals/MemoryFaults.h"
#include "signals/NullChecks.h"
#include "threads/JavaThread.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <initializer_list>
#include <sys/prctl.h>
#include <unistd.h>

namespace jaot {
namespace {

/// The fault may have come under the lock of a stream or of malloc, so this uses neither.
template <typename... Arguments> void print(const char *format, Arguments... arguments) {
  char line[1024];
  snprintf(line, sizeof line, format, arguments...);
  [[maybe_unused]] ssize_t written = write(STDERR_FILENO, line, strlen(line));
}

void printFrame(const abi::Site &site) {
  const abi::MethodRecord &method = site.method();
  const abi::ClassRecord &owner = *method.owner.get();
  print("\tat %s.%s", owner.name, method.name.get());
  if (method.flags & abi::IsNative)
    print("(%s)\n", "Native Method");
  else if (owner.sourceFile && site.line())
    print("(%s:%d)\n", owner.sourceFile, site.line());
  else
    print("(%s)\n", owner.sourceFile ? owner.sourceFile : "Unknown Source");
}

void printInstruction(const char *address) {
  print("The instruction is at %p", address);
  Dl_info place;
  if (!dladdr(address, &place))
    print("%s\n", ", outside all code");
  else if (place.dli_sname)
    print(", in %s of %s\n", place.dli_sname, place.dli_fname);
  else
    print(", in %s+%#tx\n", place.dli_fname, address - static_cast<const char *>(place.dli_fbase));
}

void report(int number, siginfo_t *info, void *argument) {
  auto &context = *static_cast<ucontext_t *>(argument);
  if ((number == SIGSEGV && throwsForNull(*info, context)) ||
      (number == SIGBUS && defersMemoryFault(*info, context)))
    return;
  char threadName[16] = {};
  prctl(PR_GET_NAME, threadName);
  print("fatal error: SIG%s at address %p in thread \"%s\"\n", sigabbrev_np(number), info->si_addr,
        threadName);
  auto *instruction = reinterpret_cast<const char *>(instructionOf(context));
  printInstruction(instruction);
  // After a call through a bad pointer, the stack can be unwound only from the caller.
  if (number == SIGSEGV && info->si_addr == instruction)
    undoCall(context);
  int32_t depth = 0;
  if (InterruptedStack stack; stack.find(context))
    stack.walk(JavaThread::running().block, [&](const abi::Site &site) {
      printFrame(site);
      return ++depth < maxTraceDepth;
    });
  abort();
}

void deferOrDie(int number, siginfo_t *info, void *context) {
  if (defersMemoryFault(*info, *static_cast<ucontext_t *>(context)))
    return;
  signal(number, SIG_DFL);
  raise(number);
}

} // namespace

void installMemoryFaultHandler() {
  struct sigaction action = {};
  action.sa_sigaction = deferOrDie;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGBUS, &action, nullptr);
}

void installCrashHandlers() {
  struct sigaction action = {};
  action.sa_sigaction = report;
  action.sa_flags = SA_SIGINFO;
  for (int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE})
    sigaction(number, &action, nullptr);
}

} // namespace jaot
