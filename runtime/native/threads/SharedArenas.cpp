// The handshake that closes a shared Arena. MemorySessionImplPatch.java has the other side.
//
// An access stores a note, then reads whether the arena is open. The closing thread stores that it
// is not, then reads the notes. One of them must see the other's store, which takes a barrier on
// both sides. Accesses have none, so the closing thread makes every thread run one.

#include "gc/Heap.h"
#include "gc/Mutators.h"
#include "system/Membarrier.h"
#include "threads/JavaThread.h"

#include <sched.h>
#include <unistd.h>

namespace jaot {
namespace {

void runBarrierOnAllThreads() {
  if (!runBarriers() && !(registerForBarriers() && runBarriers()))
    gc::interruptAllThreads();
}

void awaitUnused(const JavaThread &thread, uint32_t tag) {
  for (unsigned attempts = 0;; ++attempts) {
    uint64_t tags = thread.arenasInUse;
    if (uint32_t(tags) != tag && tags >> 32 != tag)
      return;
    // Most accesses take nanoseconds, but a copy or a write to disk can take long.
    if (attempts < 16)
      sched_yield();
    else
      usleep(200);
  }
}

} // namespace

extern "C" void jaot_await_arena_unused(uint32_t tag) {
  // Registering for the barrier takes milliseconds.
  if (JavaThread::isAlone())
    return;
  runBarrierOnAllThreads();
  for (JavaThread *thread = JavaThread::newestPlatform(); thread; thread = thread->olderPlatform) {
    awaitUnused(*thread, tag);
    // A virtual thread does not leave its carrier in the middle of an access.
    if (JavaThread *guest = thread->guest)
      awaitUnused(*guest, tag);
  }
}

JAOT_DEFINE_BLOCKED(jaot_blocked_await_arena_unused, jaot_await_arena_unused)

} // namespace jaot
