// While one thread is the only one that uses monitors, it is the soloist, and changes lock words
// without atomic instructions. Any other thread that needs a lock word first ends the solo.
//
// A thread says that it is changing a lock word, and then reads who the soloist is. A thread that
// changes the soloist does the reverse. It pays for the barrier of both, through membarrier(2).

#ifndef JAOT_THREADS_SOLO_H
#define JAOT_THREADS_SOLO_H

#include "threads/JavaThread.h"

namespace jaot {

/// Without this call no solo starts. Make it while the process has one thread.
void allowSolos();

/// Call now and then, outside a LockWordChange.
void askForSolo(JavaThread &self);

/// Every change of a lock word lies in such a scope, which must not wait for another thread.
class LockWordChange {
public:
  explicit LockWordChange(JavaThread &self) : self(self) {
    while (!tryToBegin()) [[unlikely]]
      endSolo(self);
  }
  LockWordChange(const LockWordChange &) = delete;
  ~LockWordChange() { self.isChangingLockWord.store(false, std::memory_order_release); }

  /// Whether a plain load and store will do.
  bool isSolo() const { return seen != nullptr; }

private:
  friend void askForSolo(JavaThread &self);

  bool tryToBegin() {
    self.isChangingLockWord.store(true, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    seen = soloist.load(std::memory_order_acquire);
    return !seen || seen == &self;
  }
  [[clang::preserve_most]] static void endSolo(JavaThread &self);

  /// Null if all threads share the monitors.
  alignas(64) static inline constinit std::atomic<const void *> soloist;

  JavaThread &self;
  const void *seen;
};

} // namespace jaot

#endif
