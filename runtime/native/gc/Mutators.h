// The threads that hold references, and how a collection stops them.
//
// Compiled code has no safepoints, so a running thread is stopped by a signal at any instruction. A
// thread that is in a blocked call has left its registers in an Anchor. It gets no signal, and
// waits only if the call returns during the pause.

#ifndef JAOT_GC_MUTATORS_H
#define JAOT_GC_MUTATORS_H

#include "exceptions/Calls.h"

#include <pthread.h>

namespace jaot::gc {

#ifdef __aarch64__
using abi::aarch64::savedRegisterCount;
#define JAOT_AIM_AT(function)                                                                      \
  "adrp x15, :got:" #function "\n ldr x15, [x15, :got_lo12:" #function "]\n b "
#else
using abi::x86_64::savedRegisterCount;
#define JAOT_AIM_AT(function) "movq " #function "@GOTPCREL(%rip), %r10\n jmp "
#endif

/// Defines `name`, which passes its arguments to `function` in a blocked call. That function must
/// not touch a reference in the heap, unless it holds the heap's lock.
#define JAOT_DEFINE_BLOCKED(name, function)                                                        \
  extern "C" [[gnu::naked]] void name() { asm(JAOT_AIM_AT(function) "jaot_call_blocked"); }

/// The caller of a blocked call.
struct Anchor {
  void *registers[savedRegisterCount];
  Frame frame;
  /// Null if the thread has no Java frames.
  void **stackPointer;
};

struct Mutator {
  enum State : uint32_t {
    Running = 0,
    Blocked = 1,
    Stopped = 2,
    /// Added to any of those for the time of a pause.
    Held = 4,
  };

  std::atomic<uint32_t> state;
  /// Since its stack was last scanned.
  bool hasRun;
  /// Its blocked call is an allocation, whose result `newObject` keeps alive.
  bool isAllocating;
  /// See Uninterrupted.
  bool defersStop;
  void *newObject;
  Anchor anchor;

  /// If it is Stopped, its frames and registers start here.
  void **stoppedAt;
  void **stackBase;
  pthread_t thread;
  bool isListed;
  Mutator *next, *previous;
};

// As the assembly in each BlockedCall.cpp has them.
static_assert(offsetof(Mutator, hasRun) == 4 && offsetof(Mutator, isAllocating) == 5 &&
              offsetof(Mutator, newObject) == 8 && offsetof(Mutator, anchor) == 16 &&
              Mutator::Blocked == 1);

extern "C" [[gnu::tls_model("initial-exec"),
             gnu::visibility("hidden")]] constinit thread_local Mutator jaot_mutator;

int stopSignal();
void installStopHandler();

// These need the heap's lock.

/// For the calling thread. Without a base it starts Blocked, and has no Java frames.
void addMutator(void *stackBase);
void removeMutator();
Mutator *firstMutator();
/// The caller must be in a blocked call, or be no mutator. Returns how many threads were running.
size_t stopTheWorld();
void resumeTheWorld();

void stopNow();

/// No collection starts in its scope, which must not wait for another thread.
class Uninterrupted {
public:
  Uninterrupted() {
    jaot_mutator.defersStop = true;
    std::atomic_signal_fence(std::memory_order_seq_cst);
  }
  Uninterrupted(const Uninterrupted &) = delete;
  ~Uninterrupted() {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    jaot_mutator.defersStop = false;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if (jaot_mutator.state.load(std::memory_order_relaxed) == Mutator::Held) [[unlikely]]
      stopNow();
  }
};

/// Lets Java code run in its scope, although the thread may be in a blocked call.
class Unblocked {
public:
  /// Give the caller's __builtin_frame_address(0).
  explicit Unblocked(void *frame);
  Unblocked(const Unblocked &) = delete;
  ~Unblocked();

private:
  bool wasBlocked;
  /// On the stack, its registers keep their objects alive.
  Anchor outer;
};

} // namespace jaot::gc

#endif
