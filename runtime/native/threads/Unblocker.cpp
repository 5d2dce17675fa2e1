#include "threads/Unblocker.h"

#include "gc/Mutators.h"
#include "system/Futex.h"

#include <utility>

namespace jaot {
namespace {

/// Newest first.
std::atomic<JavaThread *> listed;
/// Oldest first. Only the unblocker uses it.
JavaThread *taken;
std::atomic<uint32_t> isAsleep;

void takeAllListed() {
  while (!listed) {
    isAsleep = true;
    if (!listed)
      futexWait(&isAsleep, true);
  }
  for (JavaThread *rest = listed.exchange(nullptr); rest;) {
    JavaThread *thread = rest;
    rest = std::exchange(thread->nextListed, taken);
    taken = thread;
  }
}

} // namespace

void listForUnblocking(JavaThread &thread) {
  if (thread.isListed.exchange(true))
    return;
  thread.nextListed = listed;
  while (!listed.compare_exchange_weak(thread.nextListed, &thread)) {
  }
  if (isAsleep && isAsleep.exchange(false))
    futexWakeOne(&isAsleep);
}

/// Waits for the next java.lang.Thread to wake.
extern "C" abi::Object *jaot_unblocker_take() {
  for (;;) {
    if (!taken)
      takeAllListed();
    JavaThread &thread = *std::exchange(taken, taken->nextListed);
    thread.isListed = false;
    if (abi::Object *suspended = thread.suspended)
      return suspended;
  }
}

JAOT_DEFINE_BLOCKED(jaot_blocked_unblocker_take, jaot_unblocker_take)

/// From now on an event lists the thread, which the caller keeps alive. Null ends that. Returns
/// whether the thread has been notified.
extern "C" bool jaot_thread_set_suspended(JavaThread *self, abi::Object *thread) {
  self->suspended = thread;
  return self->events & Notified;
}

} // namespace jaot
