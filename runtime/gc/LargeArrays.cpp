#include "gc/LargeArrays.h"

#include "gc/Boehm.h"
#include "gc/Heap.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <sys/mman.h>
#include <unistd.h>

namespace jaot::gc {
namespace {

constexpr size_t cacheLine = 64;
constexpr size_t leastLazyBytes = 256 << 10;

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

/// A page that is not in memory may be in swap, so it is dropped. It then reads as zeros.
void zeroPages(char *start, size_t bytes, bool areInMemory) {
  if (areInMemory || madvise(start, bytes, MADV_DONTNEED) != 0)
    memset(start, 0, bytes);
}

/// Pages that are not in memory stay out of it until the program uses them.
void zeroWithoutTouching(void *memory, size_t bytes) {
  const size_t pageSize = getpagesize();
  char *from = static_cast<char *>(memory);
  char *end = from + bytes;
  size_t head = -reinterpret_cast<uintptr_t>(from) % pageSize;
  memset(from, 0, head);
  from += head;
  unsigned char states[1024];
  while (size_t count = std::min(sizeof states, size_t(end - from) / pageSize)) {
    if (mincore(from, count * pageSize, states) != 0)
      break;
    for (unsigned char *first = states; first != states + count;) {
      unsigned char *next = std::find_if(first, states + count,
                                         [&](unsigned char state) { return (state ^ *first) & 1; });
      zeroPages(from, (next - first) * pageSize, *first & 1);
      from += (next - first) * pageSize;
      first = next;
    }
  }
  memset(from, 0, end - from);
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
  if (bytes < leastLazyBytes)
    memset(memory + offset, 0, bytes);
  else
    zeroWithoutTouching(memory + offset, bytes);
  return memory + offset;
}

} // namespace jaot::gc
