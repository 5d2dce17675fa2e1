// The runtime's side of a java.lang.Thread.

#ifndef JAOT_THREADS_JAVATHREAD_H
#define JAOT_THREADS_JAVATHREAD_H

#include "abi/Thread.h"

#include <atomic>

namespace jaot {

/// Why a thread wakes. Each stays posted until the thread takes it. ThreadBlock.java has a copy.
enum Event : uint32_t {
  Unparked = 1 << 0,
  /// Only a hint to read Thread.interrupted again.
  Interrupted = 1 << 1,
  Notified = 1 << 2,
};

struct SpilledReentries;

/// These are reused and never freed, so it is safe to post an event to a thread that is ending. The
/// next thread then sees a spurious wake-up.
struct JavaThread {
  abi::Thread block;
  /// The lock word of an object that this thread has entered once.
  uint32_t lockOwner;
  std::atomic<uint32_t> events;
  /// What Java frames may take of the stack.
  size_t stackSize;
  SpilledReentries *spilledReentries;

  /// The object in whose wait set this thread is, and its neighbours in the list that holds it.
  abi::Object *awaited;
  JavaThread *previousWaiter;
  JavaThread *nextWaiter;

  JavaThread *nextUnused;

  /// Returns null if there are too many threads, or no memory.
  static JavaThread *create(size_t stackSize);

  /// Call on the new thread, near the base of its stack.
  void setStackLimit();

  void post(uint32_t posted);
  /// Returns those of `wanted` that were posted, or zero at the deadline.
  uint32_t await(uint32_t wanted, int64_t deadline);
};

/// Lies beyond the stack limit, for the StackOverflowError, C functions and the collector.
constexpr size_t stackReserve = 256 * 1024;

} // namespace jaot

#endif
