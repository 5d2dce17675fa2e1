#include "gc/boehm/Zeroing.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <sys/mman.h>
#include <unistd.h>

namespace jaot::gc {
namespace {

/// Until the first collection, memory comes from pages that were never touched.
std::atomic<bool> isHeapFresh = true;
/// The least sizes for which to ask the kernel which pages are in memory. In a fresh heap none is,
/// so two pages repay the system call. Later most are, and only a large block is worth asking
/// about.
constexpr size_t leastFreshBytes = 8 << 10;
constexpr size_t leastUsedBytes = 256 << 10;

/// A page that is not in memory may be in swap, so it is dropped. It then reads as zeros.
void zeroPages(char *start, size_t bytes, bool areInMemory) {
  if (areInMemory || madvise(start, bytes, MADV_DONTNEED) != 0)
    memset(start, 0, bytes);
}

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

void noteHeapReuse() { isHeapFresh = false; }

extern "C" void *jaot_gc_memset(void *memory, int byte, size_t bytes) {
  if (bytes < (isHeapFresh ? leastFreshBytes : leastUsedBytes) || byte != 0)
    return memset(memory, byte, bytes);
  zeroWithoutTouching(memory, bytes);
  return memory;
}

} // namespace jaot::gc
