#include "gc/Mutators.h"

#include "system/Fatal.h"
#include "system/Futex.h"

#include <csignal>

namespace jaot::gc {

constinit thread_local Mutator jaot_mutator = {};

namespace {

Mutator *first;
/// The threads that have been signalled and have yet to stop.
std::atomic<uint32_t> stillRunning;
std::atomic<uint32_t> resumptions;

/// Goes back to Running from that state, once no pause holds the thread.
void leave(Mutator::State state) {
  int savedErrno = errno;
  for (;;) {
    uint32_t seen = resumptions;
    if (uint32_t expected = state;
        jaot_mutator.state.compare_exchange_strong(expected, Mutator::Running))
      break;
    futexWait(&resumptions, seen);
  }
  errno = savedErrno;
}

[[gnu::noinline]] void stopAboveThisFrame() {
  jaot_mutator.stoppedAt = static_cast<void **>(__builtin_frame_address(0));
  // A signal that is still on its way may stop the thread first.
  if (uint32_t asked = Mutator::Held;
      !jaot_mutator.state.compare_exchange_strong(asked, Mutator::Stopped | Mutator::Held))
    return;
  if (--stillRunning == 0)
    futexWakeOne(&stillRunning);
  leave(Mutator::Stopped);
}

/// The kernel has put the registers on the stack.
void answerStopSignal(int /*number*/) {
  if (!jaot_mutator.defersStop && jaot_mutator.state == Mutator::Held)
    stopAboveThisFrame();
}

} // namespace

void stopNow() {
  __builtin_unwind_init();
  // The handler would leave `stoppedAt` in a frame that is gone.
  do {
    jaot_mutator.defersStop = true;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    stopAboveThisFrame();
    jaot_mutator.defersStop = false;
    std::atomic_signal_fence(std::memory_order_seq_cst);
  } while (jaot_mutator.state == Mutator::Held);
}

/// For BlockedCall.cpp.
extern "C" [[gnu::used, gnu::visibility("hidden")]] void jaot_await_resumption() {
  int savedErrno = errno;
  for (uint32_t seen = resumptions; jaot_mutator.state & Mutator::Held; seen = resumptions)
    futexWait(&resumptions, seen);
  errno = savedErrno;
}

/// The JDK has SIGRTMAX-2 and threads/Sampling.h SIGRTMAX-3. gdb would stop at the next one, so
/// under -g this is one that gdb passes on in silence.
int stopSignal() { return jaot_image.flags & abi::HasDebugInformation ? SIGVTALRM : SIGRTMAX - 4; }

void installStopHandler() {
  struct sigaction action = {};
  action.sa_handler = answerStopSignal;
  action.sa_flags = SA_RESTART;
  sigfillset(&action.sa_mask);
  sigaction(stopSignal(), &action, nullptr);
}

void addMutator(void *stackBase) {
  // Libraries often block all signals on their threads.
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, stopSignal());
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  Mutator &self = jaot_mutator;
  self.state = stackBase ? Mutator::Running : Mutator::Blocked;
  self.anchor = {};
  self.stackBase = static_cast<void **>(stackBase);
  self.thread = pthread_self();
  self.isListed = true;
  self.previous = nullptr;
  self.next = first;
  if (first)
    first->previous = &self;
  first = &self;
}

void removeMutator() {
  Mutator &self = jaot_mutator;
  self.isListed = false;
  (self.previous ? self.previous->next : first) = self.next;
  if (self.next)
    self.next->previous = self.previous;
}

Mutator *firstMutator() { return first; }

size_t stopTheWorld() {
  size_t running = 0;
  // So that no thread finds the count at zero while more are to come.
  ++stillRunning;
  for (Mutator *each = first; each; each = each->next) {
    ++stillRunning;
    uint32_t before = each->state.fetch_or(Mutator::Held);
    running += before != Mutator::Blocked;
    if (before != Mutator::Running) {
      --stillRunning;
      continue;
    }
    // The kernel's queue of signals may be full for a moment.
    while (int error = pthread_kill(each->thread, stopSignal()))
      if (error != EAGAIN)
        fatal("cannot stop a thread for a collection");
  }
  --stillRunning;
  while (uint32_t left = stillRunning)
    futexWait(&stillRunning, left);
  return running;
}

void resumeTheWorld() {
  for (Mutator *each = first; each; each = each->next)
    each->state &= ~Mutator::Held;
  ++resumptions;
  futexWakeAll(&resumptions);
}

Unblocked::Unblocked(void *frame)
    : wasBlocked(jaot_mutator.state & Mutator::Blocked), outer(jaot_mutator.anchor) {
  if (!wasBlocked)
    return;
  if (!outer.stackPointer)
    jaot_mutator.stackBase = static_cast<void **>(frame);
  leave(Mutator::Blocked);
}

Unblocked::~Unblocked() {
  if (!wasBlocked)
    return;
  jaot_mutator.anchor = outer;
  jaot_mutator.hasRun = true;
  // A signal that is on its way must not reach the C code.
  for (uint32_t running = Mutator::Running;
       !jaot_mutator.state.compare_exchange_strong(running, Mutator::Blocked);
       running = Mutator::Running)
    stopNow();
}

} // namespace jaot::gc
