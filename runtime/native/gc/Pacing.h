// How much the program may allocate between two collections.

#ifndef JAOT_GC_PACING_H
#define JAOT_GC_PACING_H

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace jaot::gc {

constexpr size_t megabyte = 1 << 20;

/// Lets a short program, such as one that prints its usage, end without any collection.
constexpr size_t firstCycleBytes = 4 * megabyte;

/// A choice: one percent of a program's time is worth this many percent of its memory.
constexpr double timeWeight = 4;
/// A round figure for the code, image and stacks of a small process, which count as its memory too.
constexpr size_t bytesOutsideHeap = 8 * megabyte;

/// Gives the room: the bytes to allocate before the next collection. `pauseBytes` is the cost of
/// the last one, as what the program would have allocated in that time.
///
/// More room makes collections rarer and the process larger. With `base` bytes in use in and
/// outside the heap, the memory is `base + room`, and the time is proportional to `1 + pauseBytes /
/// room`. The aim is the least `memory * pow(time, timeWeight)`. Setting its derivative to zero
/// gives a room of `(timeWeight - 1) * pauseBytes` for a long pause, and of `sqrt(timeWeight *
/// pauseBytes * base)` for a short one. Their sum would be too much in between, so the second is
/// scaled down. A unit test shows that the result is within 3% of the least cost.
inline size_t bytesForNextCycle(size_t inUse, double pauseBytes) {
  double base = double(inUse + bytesOutsideHeap);
  double room = (timeWeight - 1) * pauseBytes + std::sqrt(timeWeight / 2 * pauseBytes * base);
  // One pause is a noisy measure, so these round bounds limit the harm of a very short or long one.
  size_t least = std::max(2 * megabyte, inUse / 4);
  size_t most = std::max(8 * megabyte, 5 * inUse);
  return size_t(std::clamp(room, double(least), double(most)));
}

/// Whether the next collection is to find the dead objects outside the heap too, which takes
/// longer. See MortalObjects.h. Such an object may hold ever more of the heap, so one is due when
/// the heap has doubled. A program may also wait for a weak reference to one to be cleared, so one
/// comes now and then in any case, too rarely to add much to the time.
inline bool isThoroughCollectionDue(size_t inUse, size_t inUseAfterLast, unsigned cyclesSinceLast) {
  return inUse >= 2 * std::max(inUseAfterLast, firstCycleBytes) || cyclesSinceLast >= 32;
}

} // namespace jaot::gc

#endif
