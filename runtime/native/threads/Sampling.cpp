#include "threads/Sampling.h"

#include "system/Futex.h"
#include "threads/JavaThread.h"

#include <csignal>

extern "C" int64_t jaot_monotonic_nanos();

namespace jaot {
namespace {

/// How long to wait for an answer: far longer than a busy machine needs. There must be a limit,
/// since native code can block the signal, and a debugger can hold the thread.
constexpr int64_t patienceNanos = 5'000'000'000;

/// A thread is now and then where its frames cannot be found, such as in the linker's stubs, so it
/// is asked again a few times.
constexpr int maxAttempts = 8;

/// Other values of `state` are the id of the thread that is to answer.
enum : uint32_t { Idle = 0, Answering = UINT32_MAX };

/// JavaThread::idMutex guards it.
struct {
  std::atomic<uint32_t> state;
  JavaThread *platformThread;
  /// Its own java.lang.Thread, or that of a virtual thread that it may be carrying.
  const abi::Object *wanted;
  SiteCollector collect;
  StackVisitor *visitor;
} request;

void visitStack(const InterruptedStack &stack, const abi::Thread &thread) {
  stack.walk(thread, request.collect);
  if (request.visitor && request.collect.count != 0)
    request.visitor->visit(stack, thread);
}

void collectFrames(const ucontext_t &context) {
  const JavaThread &self = *request.platformThread;
  const JavaThread *guest = self.guest;
  bool wantsGuest = request.wanted != self.block.current;
  if (guest && !wantsGuest) {
    visitStack({.frame = *self.guestBase}, self.block);
    return;
  }
  if (wantsGuest && (!guest || guest->block.current != request.wanted))
    return;
  // While a guest comes or goes, the frames are the carrier's.
  if (InterruptedStack stack;
      stack.find(context) && (!guest || stack.frame.caller <= self.guestBase ||
                              stack.frame.returnAddress == ThawBarrier::address))
    visitStack(stack, (guest ? guest : &self)->block);
}

void answer(int /*number*/, siginfo_t * /*info*/, void *context) {
  int savedErrno = errno;
  if (uint32_t own = gettid(); request.state.compare_exchange_strong(own, Answering)) {
    collectFrames(*static_cast<ucontext_t *>(context));
    request.state = Idle;
    futexWakeOne(&request.state);
  }
  errno = savedErrno;
}

/// False if the thread did not answer in time.
bool ask(pid_t id) {
  struct sigaction action = {};
  action.sa_sigaction = answer;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  sigaction(samplingSignal(), &action, nullptr);
  request.state = id;
  tgkill(getpid(), id, samplingSignal());
  int64_t deadline = jaot_monotonic_nanos() + patienceNanos;
  while (uint32_t state = request.state) {
    if (!futexWait(&request.state, state, state == Answering ? noDeadline : deadline) &&
        request.state.compare_exchange_strong(state, Idle))
      return false;
  }
  return true;
}

} // namespace

int samplingSignal() { return SIGRTMAX - 3; }

int32_t sampleThread(JavaThread &platformThread, const abi::Object *thread, SiteCollector collect,
                     StackVisitor *visitor) {
  MutexLock lock(JavaThread::idMutex);
  request.platformThread = &platformThread;
  request.wanted = thread;
  request.collect = collect;
  request.visitor = visitor;
  for (int attempt = 0; attempt < maxAttempts && request.collect.count == 0; ++attempt)
    if (!platformThread.id || !ask(platformThread.id))
      break;
  return request.collect.count;
}

extern "C" int32_t jaot_thread_sample(JavaThread *platformThread, const abi::Object *thread,
                                      abi::ImageAddress *sites, int32_t capacity) {
  return sampleThread(*platformThread, thread, {sites, capacity}, nullptr);
}

} // namespace jaot
