#include "system/Machine.h"

#include "system/ControlGroups.h"
#include "system/Settings.h"

#include <atomic>
#include <ctime>
#include <sched.h>
#include <unistd.h>

namespace jaot::machine {

/// A container's limit can change while the process runs, but some libraries ask too often to read
/// its files each time. A tenth of a second is the kernel's default period for the quota.
static int64_t recentProcessorLimit() {
  constexpr int64_t periodMillis = 100;
  static std::atomic<int64_t> limit, freshUntil;
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  int64_t millis = now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  if (millis >= freshUntil) {
    limit = cgroups::processorLimit();
    freshUntil = millis + periodMillis;
  }
  return limit;
}

int32_t processorCount() {
  if (settings.processors > 0)
    return settings.processors;
  cpu_set_t allowed;
  int64_t count = sched_getaffinity(getpid(), sizeof allowed, &allowed) == 0
                      ? CPU_COUNT(&allowed)
                      : sysconf(_SC_NPROCESSORS_ONLN);
  if (settings.usesContainerLimits)
    count = std::min(count, recentProcessorLimit());
  return int32_t(std::max<int64_t>(count, 1));
}

uint64_t memorySize() {
  int64_t physical = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  return settings.usesContainerLimits ? std::min(cgroups::memoryLimit(), physical) : physical;
}

} // namespace jaot::machine

extern "C" int32_t jaot_processor_count() { return jaot::machine::processorCount(); }
