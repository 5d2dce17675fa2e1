// Figures that only the management beans ask for.

#include "system/ControlGroups.h"
#include "system/Settings.h"
#include "threads/JavaThread.h"

#include <ctime>
#include <unistd.h>

/// The linker defines them.
extern "C" char __executable_start[], _end[]; // NOLINT(bugprone-reserved-identifier)

namespace jaot {

static int64_t nanosOn(clockid_t clock) {
  timespec time;
  return clock_gettime(clock, &time) == 0 ? time.tv_sec * 1'000'000'000 + time.tv_nsec : -1;
}

extern "C" {

int64_t jaot_process_processor_nanos() { return nanosOn(CLOCK_PROCESS_CPUTIME_ID); }

/// Returns -1 on failure.
int64_t jaot_thread_processor_nanos(const JavaThread *thread, bool onlyUser) {
  // The kernel's names for the clocks of a thread. pthread_getcpuclockid makes only the second, and
  // needs a thread that is sure to be alive.
  constexpr uint32_t userClock = 5, schedulerClock = 6;
  pid_t id = thread->id;
  return id ? nanosOn(clockid_t(~uint32_t(id) << 3 | (onlyUser ? userClock : schedulerClock))) : 0;
}

int64_t jaot_executable_size() { return _end - __executable_start; }

int64_t jaot_object_alignment() { return abi::granuleSize; }

bool jaot_uses_container_limits() { return settings.usesContainerLimits; }

bool jaot_has_container_limits() {
  return cgroups::memoryLimit() < sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) ||
         cgroups::processorLimit() != cgroups::unlimited;
}
}

} // namespace jaot
