// The wait sets of Object.wait and notify: a hash table of waiting threads by object, in the order
// that they came. An object that nobody waits on has no state here.

#include "threads/JavaThread.h"
#include "threads/Mutex.h"

namespace jaot {
namespace {

struct Bucket {
  Mutex mutex;
  /// Atomic, so that a notifier can see without the mutex that there is nothing to do.
  std::atomic<JavaThread *> first = nullptr;
  JavaThread *last = nullptr;

  void append(JavaThread &thread) {
    thread.previousWaiter = last;
    thread.nextWaiter = nullptr;
    if (last)
      last->nextWaiter = &thread;
    else
      first = &thread;
    last = &thread;
  }

  void remove(JavaThread &thread) {
    if (thread.previousWaiter)
      thread.previousWaiter->nextWaiter = thread.nextWaiter;
    else
      first = thread.nextWaiter;
    (thread.nextWaiter ? thread.nextWaiter->previousWaiter : last) = thread.previousWaiter;
    thread.awaited = nullptr;
  }
};

constexpr unsigned bucketBits = 10;
constinit Bucket buckets[1 << bucketBits];

Bucket &bucketFor(const abi::Object *object) {
  return buckets[(reinterpret_cast<uintptr_t>(object) * 0x9E3779B97F4A7C15) >> (64 - bucketBits)];
}

} // namespace

/// The thread owns the monitor.
extern "C" void jaot_wait_set_join(JavaThread *self, abi::Object *object) {
  Bucket &bucket = bucketFor(object);
  MutexLock lock(bucket.mutex);
  self->awaited = object;
  bucket.append(*self);
}

/// Returns whether a notification had taken the thread out already.
extern "C" bool jaot_wait_set_leave(JavaThread *self, abi::Object *object) {
  Bucket &bucket = bucketFor(object);
  MutexLock lock(bucket.mutex);
  self->events &= ~Notified;
  if (!self->awaited)
    return true;
  bucket.remove(*self);
  return false;
}

/// The caller owns the monitor, so no thread can join meanwhile.
extern "C" void jaot_wait_set_notify(abi::Object *object, bool all) {
  Bucket &bucket = bucketFor(object);
  if (!bucket.first)
    return;
  MutexLock lock(bucket.mutex);
  for (JavaThread *thread = bucket.first; thread; thread = thread->nextWaiter) {
    if (thread->awaited != object)
      continue;
    bucket.remove(*thread);
    thread->post(Notified);
    if (!all)
      return;
  }
}

} // namespace jaot
