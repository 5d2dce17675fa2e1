#include "gc/HeapLimit.h"

#include "gc/HeapLock.h"
#include "gc/Pacing.h"
#include "gc/Sizing.h"

namespace jaot::gc {
namespace {

size_t limit;
/// How far the limit has been raised to make and print OutOfMemoryErrors.
size_t reserveInUse;

} // namespace

size_t heapLimit() {
  if (limit == 0) {
    limit = chooseHeapSizes().limit;
    collector::setLimit(limit);
  }
  return limit;
}

bool resupplyLinker(abi::Runs &runs, size_t bytes, Kind kind) {
  constexpr size_t overdraft = 8 * megabyte;
  collector::setLimit(heapLimit() + reserveInUse + overdraft);
  bool hasSupply = collector::resupply(runs, bytes, kind);
  collector::setLimit(heapLimit() + reserveInUse);
  return hasSupply;
}

extern "C" size_t jaot_heap_limit() {
  MutexLock lock(heapMutex);
  return heapLimit();
}

/// Lets a full heap grow a little: a few times to make an error with its trace, and a few more to
/// print one that ends a thread.
extern "C" void jaot_heap_draw_on_reserve(bool endsThread) {
  constexpr size_t step = megabyte / 4;
  MutexLock lock(heapMutex);
  if (reserveInUse < (endsThread ? 2 : 1) * megabyte)
    reserveInUse += step;
  collector::setLimit(heapLimit() + reserveInUse);
}

} // namespace jaot::gc
