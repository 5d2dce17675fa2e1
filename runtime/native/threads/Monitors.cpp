// The lock words of jaot.threads.Monitors. A monitor is never inflated: its state is in the lock
// word, and contenders sleep on that word itself, which is safe because objects do not move.
// Virtual threads wait in a queue instead.

#include "gc/Mutators.h"
#include "system/Fatal.h"
#include "system/Futex.h"
#include "threads/JavaThread.h"
#include "threads/LockWord.h"
#include "threads/Solo.h"
#include "threads/WaitQueues.h"

namespace jaot {

using namespace lock_word;

/// Entries beyond those that a lock word can count. Only deep recursion gets here.
struct SpilledReentries {
  abi::Object *object;
  uint64_t count;
  SpilledReentries *next;
};

namespace {

/// Most critical sections end sooner than a thread can fall asleep. The count is a round figure
/// that keeps the wait to a few microseconds at most.
constexpr int spinCount = 64;

/// A thread asks for a solo once in so many entries.
constexpr unsigned entriesPerAsk = 4096;

std::atomic_ref<uint32_t> lockWordOf(abi::Object *object) {
  return std::atomic_ref(object->lockWord);
}

bool isOwner(const JavaThread *self, uint32_t word) {
  return (word & ownerMask) == self->block.lockOwner;
}

/// The link to the object's entry, or else the null link at the end of the list.
SpilledReentries *&findSpill(JavaThread *self, abi::Object *object) {
  SpilledReentries **link = &self->spilledReentries;
  while (*link && (*link)->object != object)
    link = &(*link)->next;
  return *link;
}

void spillReentry(JavaThread *self, abi::Object *object) {
  SpilledReentries *&spill = findSpill(self, object);
  if (!spill) {
    spill = static_cast<SpilledReentries *>(calloc(1, sizeof(SpilledReentries)));
    if (!spill)
      fatal("no memory to enter a monitor");
    spill->object = object;
  }
  ++spill->count;
}

bool takeSpilledReentry(JavaThread *self, abi::Object *object) {
  SpilledReentries *&link = findSpill(self, object);
  SpilledReentries *spill = link;
  if (spill && --spill->count == 0) {
    link = spill->next;
    free(spill);
  }
  return spill;
}

/// Returns the reentry bits.
uint32_t release(JavaThread *self, abi::Object *object) {
  uint32_t word = 0;
  {
    LockWordChange change(*self);
    word = lockWordOf(object).fetch_and(abi::storedHashBit);
  }
  if (word & contendedBit) {
    // One of each kind, since the virtual thread may need a carrier that sleeps on the word.
    futexWakeOne(&object->lockWord);
    notifyVirtualContender(object);
  }
  return word & reentryMask;
}

/// Takes the monitor, or else has its owner wake a contender. Returns zero, or the lock word.
uint32_t enterOrContend(JavaThread *self, abi::Object *object) {
  LockWordChange change(*self);
  auto lockWord = lockWordOf(object);
  for (uint32_t word = lockWord.load();;) {
    // The bit is set on taking the monitor too: the last owner woke just one of the sleepers.
    if (!(word & ownerMask)) {
      if (lockWord.compare_exchange_weak(word, word | self->block.lockOwner | contendedBit))
        return 0;
    } else if (word & contendedBit || lockWord.compare_exchange_weak(word, word | contendedBit)) {
      return word | contendedBit;
    }
  }
}

/// Replaces `word`, which was read in that scope. False if another thread has changed it since.
bool replace(const LockWordChange &change, abi::Object *object, uint32_t word, uint32_t with) {
  if (!change.isSolo())
    return lockWordOf(object).compare_exchange_strong(word, with);
  lockWordOf(object).store(with, std::memory_order_relaxed);
  return true;
}

[[gnu::noinline]] bool tryToEnterSlowly(JavaThread *self, abi::Object *object) {
  if (self->sharedEntries % entriesPerAsk == 0)
    askForSolo(*self);
  LockWordChange change(*self);
  auto lockWord = lockWordOf(object);
  uint32_t word = lockWord.load(std::memory_order_relaxed);
  if (isOwner(self, word)) {
    if ((word & reentryMask) == reentryMask)
      spillReentry(self, object);
    else
      lockWord += reentryUnit;
    return true;
  }
  for (int spin = 0; spin < spinCount; ++spin) {
    if (!(word & ownerMask) && lockWord.compare_exchange_strong(word, word | self->block.lockOwner))
      return true;
    if (word & contendedBit)
      break;
    spinOnce();
    word = lockWord.load(std::memory_order_relaxed);
  }
  return false;
}

[[gnu::noinline]] bool exitSlowly(JavaThread *self, abi::Object *object) {
  uint32_t word = lockWordOf(object).load(std::memory_order_relaxed);
  if (!isOwner(self, word))
    return false;
  uint32_t reentries = word & reentryMask;
  if (reentries == 0) {
    release(self, object);
  } else if (reentries != reentryMask || !takeSpilledReentry(self, object)) {
    LockWordChange change(*self);
    lockWordOf(object) -= reentryUnit;
  }
  return true;
}

} // namespace

extern "C" bool jaot_monitor_is_owner(JavaThread *self, abi::Object *object) {
  return isOwner(self, lockWordOf(object).load(std::memory_order_relaxed));
}

/// False if the thread would have to sleep.
extern "C" bool jaot_monitor_try_enter(JavaThread *self, abi::Object *object) {
  if (LockWordChange change(*self); change.isSolo() || ++self->sharedEntries % entriesPerAsk != 0)
      [[likely]] {
    uint32_t word = lockWordOf(object).load(std::memory_order_relaxed);
    if (!(word & ownerMask) ? replace(change, object, word, word | self->block.lockOwner)
                            : isOwner(self, word) && (word & reentryMask) != reentryMask &&
                                  replace(change, object, word, word + reentryUnit)) [[likely]]
      return true;
  }
  return tryToEnterSlowly(self, object);
}

/// For a thread that is not the owner.
extern "C" void jaot_monitor_enter(JavaThread *self, abi::Object *object) {
  while (uint32_t word = enterOrContend(self, object))
    futexWait(&object->lockWord, word);
}

JAOT_DEFINE_BLOCKED(jaot_blocked_monitor_enter, jaot_monitor_enter)

/// For a virtual thread that is in the queue. If this fails, a notification will follow.
extern "C" bool jaot_monitor_contend(JavaThread *self, abi::Object *object) {
  return enterOrContend(self, object) == 0;
}

/// False if the thread is not the owner.
extern "C" bool jaot_monitor_exit(JavaThread *self, abi::Object *object) {
  {
    LockWordChange change(*self);
    uint32_t word = lockWordOf(object).load(std::memory_order_relaxed);
    if ((word & ~abi::storedHashBit) == self->block.lockOwner
            ? replace(change, object, word, word & abi::storedHashBit)
            : isOwner(self, word) && (word & reentryMask) != 0 &&
                  (word & reentryMask) != reentryMask &&
                  replace(change, object, word, word - reentryUnit)) [[likely]]
      return true;
  }
  return exitSlowly(self, object);
}

/// Leaves the monitor however often it was entered. The result is for jaot_monitor_restore.
extern "C" uint32_t jaot_monitor_release(JavaThread *self, abi::Object *object) {
  return release(self, object);
}

/// Call after entering again.
extern "C" void jaot_monitor_restore(JavaThread *self, abi::Object *object, uint32_t reentries) {
  LockWordChange change(*self);
  if (reentries)
    lockWordOf(object) += reentries;
}

} // namespace jaot
