// The clocks behind jaot.threads.Clocks.

#include <cstdint>
#include <ctime>

static int64_t readNanos(clockid_t clock) {
  timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

extern "C" int64_t jaot_monotonic_nanos() { return readNanos(CLOCK_MONOTONIC); }

extern "C" int64_t jaot_epoch_nanos() { return readNanos(CLOCK_REALTIME); }
