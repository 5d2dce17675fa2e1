#include "gc/LargeArrays.h"

#include "abi/Object.h"

#include <algorithm>
#include <atomic>

namespace jaot::gc {
namespace {

constexpr size_t cacheLine = 64;

/// An array starts at one of these offsets in its first block. Its elements then start on a cache
/// line, which speeds up vector loops, and rows of one length don't all fall in the same sets of
/// the cache.
constexpr size_t firstOffset = cacheLine - sizeof(abi::Array);
constexpr size_t offsetStep = 4 * cacheLine;
constexpr size_t offsetCount = 8;

} // namespace

void initializeLargeArrays() {
  for (size_t i = 0; i < offsetCount; ++i)
    GC_register_displacement(firstOffset + i * offsetStep);
}

size_t chooseLargeArrayOffset(size_t bytes) {
  static std::atomic<size_t> turn;
  size_t spare = -bytes % blockSize;
  if (spare < firstOffset)
    return 0;
  size_t choices = std::min(offsetCount, (spare - firstOffset) / offsetStep + 1);
  return firstOffset + turn.fetch_add(1, std::memory_order_relaxed) % choices * offsetStep;
}

} // namespace jaot::gc
