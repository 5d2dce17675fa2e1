// An object has two queues: its wait set, and the virtual threads that want its monitor. Each is a
// ring in the order of arrival, and a hash table chains the first threads of the rings.

#include "threads/WaitQueues.h"

#include "system/Mutex.h"
#include "threads/Events.h"

namespace jaot {
namespace {

using Link = std::atomic<JavaThread *>;

struct Bucket {
  Mutex mutex;
  /// Atomic, so that a notifier can see without the mutex that there is nothing to do.
  Link firstQueue = nullptr;

  /// The link to the first thread of the queue, or else the null link at the end of the chain.
  Link &find(uintptr_t key) {
    Link *link = &firstQueue;
    for (JavaThread *first; (first = *link) && first->queueKey != key;)
      link = &first->nextQueue;
    return *link;
  }
};

/// Keeps the chains short with thousands of queues. Only the pages that are used cost memory.
constexpr unsigned bucketBits = 12;
constinit Bucket buckets[1 << bucketBits];
/// Until some thread has joined a queue, a notifier need not bring the table into memory.
constinit std::atomic<bool> hasAnyJoined;

/// Objects are aligned, so the lowest bit of an address is free.
uintptr_t keyOf(const abi::Object *object, bool isForEntry) {
  return reinterpret_cast<uintptr_t>(object) | isForEntry;
}

Bucket &bucketFor(uintptr_t key) {
  return buckets[(key * 0x9E3779B97F4A7C15) >> (64 - bucketBits)];
}

void append(Link &queue, JavaThread &thread) {
  if (JavaThread *first = queue) {
    thread.previousWaiter = first->previousWaiter;
    thread.nextWaiter = first;
    first->previousWaiter = first->previousWaiter->nextWaiter = &thread;
  } else {
    thread.previousWaiter = thread.nextWaiter = &thread;
    thread.nextQueue.store(nullptr, std::memory_order_relaxed);
    queue = &thread;
  }
}

/// Returns whether the queue still has threads.
bool remove(Link &queue, JavaThread &thread) {
  thread.queueKey = 0;
  JavaThread *next = thread.nextWaiter;
  if (next == &thread) {
    queue.store(thread.nextQueue, std::memory_order_relaxed);
    return false;
  }
  next->previousWaiter = thread.previousWaiter;
  next->previousWaiter->nextWaiter = next;
  if (queue == &thread) {
    next->nextQueue.store(thread.nextQueue, std::memory_order_relaxed);
    queue.store(next, std::memory_order_relaxed);
  }
  return true;
}

void notify(uintptr_t key, bool all) {
  Bucket &bucket = bucketFor(key);
  if (!hasAnyJoined || !bucket.firstQueue)
    return;
  MutexLock lock(bucket.mutex);
  Link &queue = bucket.find(key);
  for (bool goesOn = queue; goesOn;) {
    JavaThread &first = *queue;
    goesOn = remove(queue, first) && all;
    post(first, Notified);
  }
}

} // namespace

void notifyVirtualContender(const abi::Object *object) { notify(keyOf(object, true), false); }

extern "C" void jaot_queue_join(JavaThread *self, abi::Object *object, bool isForEntry) {
  uintptr_t key = keyOf(object, isForEntry);
  Bucket &bucket = bucketFor(key);
  MutexLock lock(bucket.mutex);
  if (!hasAnyJoined)
    hasAnyJoined = true;
  self->queueKey = key;
  append(bucket.find(key), *self);
}

/// Returns whether a notification had taken the thread out already.
extern "C" bool jaot_queue_leave(JavaThread *self, abi::Object *object, bool isForEntry) {
  uintptr_t key = keyOf(object, isForEntry);
  Bucket &bucket = bucketFor(key);
  MutexLock lock(bucket.mutex);
  self->events &= ~Notified;
  if (!self->queueKey)
    return true;
  remove(bucket.find(key), *self);
  return false;
}

/// The caller owns the monitor, so no thread can join meanwhile.
extern "C" void jaot_wait_set_notify(abi::Object *object, bool all) {
  notify(keyOf(object, false), all);
}

} // namespace jaot
