// The limits that a container or a service manager sets through cgroups, of version 1 or 2.

#ifndef JAOT_SYSTEM_CONTROLGROUPS_H
#define JAOT_SYSTEM_CONTROLGROUPS_H

#include <cstdint>

namespace jaot::cgroups {

constexpr int64_t unlimited = INT64_MAX;

/// In bytes.
int64_t memoryLimit();

/// The quota of time, in processors and rounded up.
int64_t processorLimit();

} // namespace jaot::cgroups

#endif
