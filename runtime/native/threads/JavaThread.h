// The runtime's side of a java.lang.Thread, platform or virtual.

#ifndef JAOT_THREADS_JAVATHREAD_H
#define JAOT_THREADS_JAVATHREAD_H

#include "abi/Thread.h"
#include "system/Mutex.h"

#include <atomic>
#include <sys/types.h>

namespace jaot {

/// Why a thread wakes. Each stays posted until the thread takes it.
enum Event : uint32_t {
  Unparked = 1 << 0,
  /// Only a hint to read Thread.interrupted again.
  Interrupted = 1 << 1,
  Notified = 1 << 2,
};

namespace gc {
struct Mutator;
} // namespace gc
namespace gc {
struct FrozenStack;
} // namespace gc

struct Frame;
struct SpilledReentries;

/// These are reused and never freed, so it is safe to post an event to a thread that is ending. The
/// next thread then sees a spurious wake-up.
struct JavaThread {
  using Entry = void (*)(abi::Thread *);

  abi::Thread block;
  std::atomic<uint32_t> events;
  /// The tags of up to two shared arenas that the thread is accessing. See SharedArenas.cpp.
  std::atomic<uint64_t> arenasInUse;
  /// See signals/MemoryFaults.h.
  uintptr_t limitBeforeFault;
  SpilledReentries *spilledReentries;
  /// See Solo.h.
  std::atomic<bool> isChangingLockWord;
  uint16_t sharedEntries;
  JavaThread *nextUnused;

  // For WaitQueues.cpp.

  /// Names the queue that this thread is in, or is zero.
  uintptr_t queueKey;
  /// The queue is a ring.
  JavaThread *previousWaiter;
  JavaThread *nextWaiter;
  /// In the first of a queue: the first of the next queue in its bucket.
  std::atomic<JavaThread *> nextQueue;

  // Of a platform thread.

  Entry entry;
  /// What Java frames may take of the stack.
  size_t stackSize;
  /// The virtual thread that runs on this one, and the frame under its frames.
  std::atomic<JavaThread *> guest;
  const Frame *guestBase;
  gc::Mutator *mutator;
  /// The kernel's thread id while the thread runs Java code, and zero otherwise.
  pid_t id;
  /// Whoever holds this keeps each thread that has an `id` from ending.
  static inline constinit Mutex idMutex;
  /// A list of all blocks, in use or not.
  JavaThread *olderPlatform;

  // Of a virtual thread.

  /// Whether it is in the list of the unblocker.
  std::atomic<bool> isListed;
  JavaThread *nextListed;
  /// The java.lang.Thread while it is off its carrier to wait for an event.
  std::atomic<abi::Object *> suspended;
  JavaThread *carrier;
  /// Its frames, or those that it has not thawed yet. The java.lang.Thread keeps them alive.
  gc::FrozenStack *frozen;

  /// For a platform thread. Returns null if there are too many threads, or no memory.
  static JavaThread *create(size_t stackSize);
  /// Likewise, with no runs to allocate from.
  static JavaThread *createVirtual();
  void releaseVirtual();

  /// That of the calling thread, or of the virtual thread that it carries.
  static JavaThread &running();

  /// Takes no lock, so the collector may call it.
  static JavaThread *newestPlatform();
  /// Whether the calling platform thread is the only one. Any that starts later sees its stores.
  static bool isAlone();

  /// Runs `entry` on a new thread. On failure this block is given up.
  bool start(Entry entry);
  /// Call on the new thread, near the base of its stack.
  void attach();
  /// Call on that thread, once it runs no more Java code.
  void release();
};

/// Lies beyond the stack limit, for the StackOverflowError, C functions and the collector. It is
/// generous, since pages that are never touched cost no memory.
constexpr size_t stackReserve = 256 * 1024;

} // namespace jaot

#endif
