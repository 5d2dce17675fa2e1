#include "threads/Solo.h"

#include "system/Membarrier.h"

#include <algorithm>
#include <sched.h>

extern "C" int64_t jaot_monotonic_nanos();

namespace jaot {
namespace {

/// Starting and ending a solo each interrupt the other processors, so after a short one the next
/// must wait twice as long. In nanoseconds.
constexpr int64_t worthwhileSolo = 2'000'000, shortestRest = 500'000, longestRest = 1'000'000'000;

/// Guards each change of the soloist, and these. Its address stands for a change in progress.
constinit Mutex mutex;
int64_t soloStart, rest = shortestRest;
std::atomic<int64_t> restEnd = INT64_MAX;

void beginRest() {
  int64_t now = jaot_monotonic_nanos();
  rest = now - soloStart < worthwhileSolo ? std::min(2 * rest, longestRest) : shortestRest;
  restEnd = now + rest;
}

bool isAnyThreadChangingLockWord() {
  for (JavaThread *each = JavaThread::newestPlatform(); each; each = each->olderPlatform)
    if (JavaThread *guest = each->guest;
        each->isChangingLockWord || (guest && guest->isChangingLockWord))
      return true;
  return false;
}

} // namespace

void allowSolos() {
  if (registerForBarriers())
    restEnd = 0;
}

void askForSolo(JavaThread &self) {
  int64_t now = jaot_monotonic_nanos();
  if (now < restEnd || !mutex.tryLock(1))
    return;
  if (!LockWordChange::soloist) {
    LockWordChange::soloist = &mutex;
    soloStart = now;
    bool isGranted = runBarriers() && !isAnyThreadChangingLockWord();
    LockWordChange::soloist = isGranted ? &self : nullptr;
    if (!isGranted)
      beginRest();
  }
  mutex.unlock();
}

void LockWordChange::endSolo(JavaThread &self) {
  self.isChangingLockWord = false;
  MutexLock lock(mutex);
  const auto *thread = static_cast<const JavaThread *>(soloist.load());
  if (!thread || thread == &self)
    return;
  soloist = &mutex;
  // It can lack memory for a moment, and has no other way to fail once it has worked.
  while (!runBarriers())
    sched_yield();
  while (thread->isChangingLockWord)
    sched_yield();
  soloist = nullptr;
  beginRest();
}

} // namespace jaot
