// What the machine, or the container that the process is in, offers.

#ifndef JAOT_SYSTEM_MACHINE_H
#define JAOT_SYSTEM_MACHINE_H

#include <cstdint>

namespace jaot::machine {

/// Honours the affinity mask and the container's quota.
int32_t processorCount();

/// Physical memory, or the container's limit if that is less.
uint64_t memorySize();

} // namespace jaot::machine

#endif
