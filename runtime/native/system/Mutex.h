// A lock for the runtime's own tables. std::mutex would need libstdc++.

#ifndef JAOT_SYSTEM_MUTEX_H
#define JAOT_SYSTEM_MUTEX_H

#include <pthread.h>

namespace jaot {

class Mutex {
  friend class MutexLock;
  pthread_mutex_t handle = PTHREAD_MUTEX_INITIALIZER;
};

class MutexLock {
public:
  explicit MutexLock(Mutex &mutex) : handle(mutex.handle) { pthread_mutex_lock(&handle); }
  MutexLock(const MutexLock &) = delete;
  ~MutexLock() { pthread_mutex_unlock(&handle); }

private:
  pthread_mutex_t &handle;
};

} // namespace jaot

#endif
