// How large the heap starts and may grow, given the options and the machine.

#ifndef JAOT_GC_SIZING_H
#define JAOT_GC_SIZING_H

#include "system/Machine.h"
#include "system/Settings.h"

namespace jaot::gc {

struct HeapSizes {
  uint64_t initial, limit;
};

inline bool hasHeapOptions() {
  return settings.maxHeap || settings.initialHeap || settings.maxRam ||
         settings.initialRamPercentage != 0;
}

/// The rules are HotSpot's, so that a container that is sized for java fits.
inline HeapSizes chooseHeapSizes() {
  // HotSpot's default MaxHeapSize. A machine whose MinRAMPercentage comes to less gets that share.
  // Any other gets its MaxRAMPercentage, but at least this.
  constexpr uint64_t smallHeap = 125 * abi::Settings::megabyte;
  uint64_t memory = settings.maxRam ? settings.maxRam : machine::memorySize();
  auto share = [&](double percentage) { return uint64_t(double(memory) * percentage / 100); };

  uint64_t limit = settings.maxHeap;
  if (!limit) {
    limit = share(settings.minRamPercentage);
    if (limit >= smallHeap)
      limit = std::max(smallHeap, share(settings.maxRamPercentage));
    limit = std::max({limit, settings.initialHeap, 2 * abi::Settings::megabyte});
  }
  uint64_t initial =
      settings.initialHeap ? settings.initialHeap : share(settings.initialRamPercentage);
  return {std::min(initial, limit), limit};
}

} // namespace jaot::gc

#endif
