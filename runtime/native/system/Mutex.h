// A lock for the runtime's own tables. std::mutex would need libstdc++.

#ifndef JAOT_SYSTEM_MUTEX_H
#define JAOT_SYSTEM_MUTEX_H

#include <pthread.h>

namespace jaot {

/// For a loop that waits for another processor.
inline void spinOnce() {
#ifdef __aarch64__
  asm volatile("yield");
#else
  __builtin_ia32_pause();
#endif
}

class Mutex {
public:
  bool tryLock(int attempts) {
    while (pthread_mutex_trylock(&handle) != 0) {
      if (--attempts == 0)
        return false;
      spinOnce();
    }
    return true;
  }
  void lock() { pthread_mutex_lock(&handle); }
  void unlock() { pthread_mutex_unlock(&handle); }

private:
  pthread_mutex_t handle = PTHREAD_MUTEX_INITIALIZER;
};

class MutexLock {
public:
  explicit MutexLock(Mutex &mutex) : mutex(mutex) { mutex.lock(); }
  MutexLock(const MutexLock &) = delete;
  ~MutexLock() { mutex.unlock(); }

private:
  Mutex &mutex;
};

} // namespace jaot

#endif
