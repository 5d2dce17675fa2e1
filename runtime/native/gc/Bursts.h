// Keeps the memory of a program that works in bursts, which would fault it in again for each.

#ifndef JAOT_GC_BURSTS_H
#define JAOT_GC_BURSTS_H

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace jaot::gc {

/// The first time that the heap shrinks from some size, its memory goes back at once. If it grows
/// to that size again, the memory stays for as long as the bursts keep coming.
class Bursts {
public:
  /// In nanoseconds.
  static constexpr uint64_t longestGap = 5'000'000'000;

  /// Gives the size of the heap to keep. `used` is what it held before the collection that ended at
  /// `now`, and `needed` is enough for the next cycles.
  size_t bytesToKeep(size_t used, size_t needed, uint64_t now, bool isBusy) {
    peak = std::max(peak, used);
    if (used >= peak / 4 * 3)
      peakTime = now;
    size_t repeated = isBusy && now - peakTime < longestGap ? std::min(peak, earlierPeak) : 0;
    size_t kept = std::max(needed, repeated);
    if (kept < peak)
      earlierPeak = std::exchange(peak, repeated);
    return kept;
  }

private:
  /// Since the heap last shrank, and before that.
  size_t peak = 0, earlierPeak = 0;
  uint64_t peakTime = 0;
};

} // namespace jaot::gc

#endif
