#include "threads/Events.h"

#include "gc/Mutators.h"
#include "system/Futex.h"
#include "threads/Unblocker.h"

namespace jaot {

/// In `events` while the thread may be asleep. Without it, posting needs no system call.
constexpr uint32_t sleepingBit = 1u << 31;

void post(JavaThread &thread, uint32_t events) {
  uint32_t before = thread.events.fetch_or(events);
  if (!(~before & events))
    return;
  if (before & sleepingBit)
    futexWakeOne(&thread.events);
  else if (thread.suspended)
    listForUnblocking(thread);
}

extern "C" void jaot_thread_post(JavaThread *thread, uint32_t events) { post(*thread, events); }

extern "C" void jaot_thread_interrupt(JavaThread *thread) {
  post(*thread, Unparked | Interrupted);
  // A pinned virtual thread parks on the events of its carrier, but waits on its own.
  if (JavaThread *guest = thread->guest)
    post(*guest, Interrupted);
}

/// Returns those of `wanted` that were posted, or zero at the deadline.
extern "C" uint32_t jaot_thread_await(JavaThread *self, uint32_t wanted, int64_t deadline) {
  for (;;) {
    uint32_t seen = self->events.fetch_or(sleepingBit) | sleepingBit;
    if (seen & wanted || !futexWait(&self->events, seen, deadline))
      return self->events.fetch_and(~(wanted | sleepingBit)) & wanted;
  }
}

JAOT_DEFINE_BLOCKED(jaot_blocked_thread_await, jaot_thread_await)

} // namespace jaot
