#include "gc/StartupObjects.h"

#include "abi/Thread.h"

#include <utility>

namespace jaot::gc {
namespace {

/// For objects with references. Both sizes are round figures, and what does not fit goes to the
/// heap.
constexpr uint32_t scannedCapacity = 16 << 10;
/// The rest is for objects without references, mostly the buffers of the standard streams.
constexpr uint32_t capacity = scannedCapacity + (64 << 10);

/// Together, so that they take few pages.
struct {
  abi::MortalArea area;
  uint8_t starts[abi::MortalArea{.size = capacity}.bitmapSize()];
  alignas(abi::granuleSize) char bytes[capacity];
} memory;

} // namespace

void initializeStartupObjects() {
  memory.area = {.begin = memory.bytes,
                 .starts = memory.starts,
                 .changingSize = abi::granuleSize,
                 .leavesOffset = scannedCapacity,
                 .size = scannedCapacity};
}

void *allocateStartupObject(size_t bytes, bool hasReferences) {
  uint32_t &used = hasReferences ? memory.area.changingSize : memory.area.size;
  if (bytes > (hasReferences ? scannedCapacity : capacity) - used)
    return nullptr;
  size_t word = used / sizeof(void *);
  memory.starts[word / 8] |= 1 << word % 8;
  return memory.bytes + std::exchange(used, used + bytes);
}

const abi::MortalArea &startupArea() { return memory.area; }

} // namespace jaot::gc
