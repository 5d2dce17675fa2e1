#include "gc/StartupObjects.h"

#include "abi/Thread.h"
#include "gc/Boehm.h"

#include <utility>

namespace jaot::gc {
namespace {

template <size_t capacity> struct Area {
  void *take(size_t size) {
    return size > capacity - used ? nullptr : bytes + std::exchange(used, used + size);
  }

  size_t used;
  alignas(abi::granuleSize) char bytes[capacity];
};

Area<16 << 10> scanned;
/// Most of it goes to the buffers of the standard streams.
Area<64 << 10> pointerFree;

} // namespace

void *allocateStartupObject(size_t bytes, bool hasReferences) {
  return hasReferences ? scanned.take(bytes) : pointerFree.take(bytes);
}

void pushStartupObjects() { GC_push_all(scanned.bytes, scanned.bytes + scanned.used); }

} // namespace jaot::gc
