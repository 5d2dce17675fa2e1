#include "gc/LargeArrays.h"

#include "gc/Boehm.h"
#include "gc/Heap.h"
#include "gc/Zeroing.h"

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

/// It uses only what the last block has left over.
size_t chooseOffset(size_t bytes) {
  static std::atomic<size_t> turn;
  size_t spare = -bytes % blockSize;
  if (spare < firstOffset)
    return 0;
  size_t choices = std::min(offsetCount, (spare - firstOffset) / offsetStep + 1);
  return firstOffset + turn.fetch_add(1, std::memory_order_relaxed) % choices * offsetStep;
}

} // namespace

void initializeLargeArrays() {
  for (size_t i = 0; i < offsetCount; ++i)
    GC_register_displacement(firstOffset + i * offsetStep);
}

void *allocateLargeArray(size_t bytes) {
  size_t offset = chooseOffset(bytes);
  auto *memory = static_cast<char *>(allocateOfKind(offset + bytes, GC_I_PTRFREE));
  if (!memory)
    return nullptr;
  jaot_gc_memset(memory + offset, 0, bytes);
  return memory + offset;
}

} // namespace jaot::gc
