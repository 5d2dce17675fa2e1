// How much the program may allocate between two collections.

#ifndef JAOT_GC_PACING_H
#define JAOT_GC_PACING_H

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace jaot::gc {

constexpr size_t megabyte = 1 << 20;
constexpr size_t firstCycleBytes = 4 * megabyte;

/// More room makes collections rarer, and the process larger. This is about the room at which one
/// percent more of memory saves `1 / timeWeight` percent of time.
///
/// `pauseBytes` is the last collection's cost: what the program would have allocated meanwhile.
inline size_t bytesForNextCycle(size_t inUse, double pauseBytes) {
  constexpr double timeWeight = 4;
  constexpr size_t outsideHeap = 8 * megabyte;
  double room =
      3 * pauseBytes + std::sqrt(timeWeight / 2 * pauseBytes * double(inUse + outsideHeap));
  size_t least = std::max(2 * megabyte, inUse / 4);
  size_t most = std::max(8 * megabyte, 5 * inUse);
  return size_t(std::clamp(room, double(least), double(most)));
}

/// Whether the next collection is to be thorough, which takes longer. A dead object
/// outside the heap may hold ever more of it, and a program may wait for a weak reference to be
/// cleared.
inline bool isThoroughCollectionDue(size_t inUse, size_t inUseAfterLast, unsigned cyclesSinceLast) {
  return inUse >= 2 * std::max(inUseAfterLast, firstCycleBytes) || cyclesSinceLast >= 32;
}

} // namespace jaot::gc

#endif
