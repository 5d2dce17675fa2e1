#include "system/Machine.h"

#include <algorithm>
#include <cstdlib>
#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

namespace jaot::machine {
namespace {

/// The numbers that a cgroup file starts with. Not positive if absent or unlimited ("max", -1).
struct Limits {
  int64_t first = 0;
  int64_t second = 0;
};

Limits readLimits(const char *path) {
  int file = open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return {};
  char text[64] = {};
  ssize_t length = read(file, text, sizeof text - 1);
  close(file);
  if (length <= 0)
    return {};
  char *rest;
  int64_t first = strtoll(text, &rest, 10);
  return {first, strtoll(rest, nullptr, 10)};
}

bool hasUnifiedCgroups() { return access("/sys/fs/cgroup/cgroup.controllers", F_OK) == 0; }

Limits readQuotaAndPeriod() {
  if (hasUnifiedCgroups())
    return readLimits("/sys/fs/cgroup/cpu.max");
  return {readLimits("/sys/fs/cgroup/cpu/cpu.cfs_quota_us").first,
          readLimits("/sys/fs/cgroup/cpu/cpu.cfs_period_us").first};
}

} // namespace

int32_t processorCount() {
  cpu_set_t allowed;
  int64_t count = sched_getaffinity(getpid(), sizeof allowed, &allowed) == 0
                      ? CPU_COUNT(&allowed)
                      : sysconf(_SC_NPROCESSORS_ONLN);
  auto [quota, period] = readQuotaAndPeriod();
  if (quota > 0 && period > 0)
    count = std::min(count, (quota + period - 1) / period);
  return std::max<int64_t>(count, 1);
}

uint64_t memorySize() {
  int64_t physical = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  const char *path = hasUnifiedCgroups() ? "/sys/fs/cgroup/memory.max"
                                         : "/sys/fs/cgroup/memory/memory.limit_in_bytes";
  int64_t limit = readLimits(path).first;
  return limit > 0 ? std::min(limit, physical) : physical;
}

} // namespace jaot::machine

extern "C" int32_t jaot_processor_count() { return jaot::machine::processorCount(); }
