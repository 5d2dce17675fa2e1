// Sleeping on a word of memory.

#ifndef JAOT_SYSTEM_FUTEX_H
#define JAOT_SYSTEM_FUTEX_H

#include <cerrno>
#include <cstdint>
#include <ctime>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace jaot {

/// Deadlines are nanoseconds on the monotonic clock.
constexpr int64_t noDeadline = INT64_MAX;

/// Sleeps if `word` holds `expected`, and may wake for no reason. False if the deadline has passed.
inline bool futexWait(const void *word, uint32_t expected, int64_t deadline = noDeadline) {
  timespec until = {deadline / 1'000'000'000, deadline % 1'000'000'000};
  return syscall(SYS_futex, word, FUTEX_WAIT_BITSET_PRIVATE, expected,
                 deadline == noDeadline ? nullptr : &until, nullptr, FUTEX_BITSET_MATCH_ANY) == 0 ||
         errno != ETIMEDOUT;
}

inline void futexWakeOne(const void *word) { syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, 1); }

inline void futexWakeAll(const void *word) {
  syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, INT32_MAX);
}

} // namespace jaot

#endif
