#include "gc/Statistics.h"

#include "gc/Boehm.h"
#include "system/Settings.h"

#include <cinttypes>
#include <cstdio>
#include <ctime>
#include <unistd.h>

namespace jaot::gc {
namespace {

/// jaot.runtime.HeapStatistics reads this as an array of long. Times are in nanoseconds, and count
/// from the start of the process.
struct Statistics {
  uint64_t initialSize;
  uint64_t uptime;
  Usage now, peak;
  uint64_t collections, timeInCollections;
  uint64_t lastStart, lastEnd;
  Usage beforeLast, afterLast;
};

/// The collector's lock guards it.
Statistics statistics;
uint64_t origin;

uint64_t uptime() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000'000 + now.tv_nsec - origin;
}

/// The heap grows between collections, so the peak is seen when one starts or somebody asks.
Usage measure() {
  GC_prof_stats_s heap;
  GC_get_prof_stats_unsafe(&heap, sizeof heap);
  Usage usage = {heap.heapsize_full - heap.free_bytes_full,
                 std::max(heap.heapsize_full - heap.unmapped_bytes, statistics.initialSize)};
  statistics.peak = {std::max(statistics.peak.used, usage.used),
                     std::max(statistics.peak.committed, usage.committed)};
  return usage;
}

/// In the form of HotSpot's log, which tools read. Integers keep the C locale out of it.
void logCollection() {
  uint64_t millis = statistics.lastEnd / 1'000'000;
  uint64_t pauseMicros = (statistics.lastEnd - statistics.lastStart) / 1000;
  dprintf(STDOUT_FILENO,
          "[%" PRIu64 ".%03" PRIu64 "s][info][gc] GC(%" PRIu64 ") Pause Full %" PRIu64 "M->%" PRIu64
          "M(%" PRIu64 "M) %" PRIu64 ".%03" PRIu64 "ms\n",
          millis / 1000, millis % 1000, statistics.collections, statistics.beforeLast.used >> 20,
          statistics.afterLast.used >> 20, statistics.afterLast.committed >> 20, pauseMicros / 1000,
          pauseMicros % 1000);
}

template <typename Action> void underCollectorLock(Action action) {
  GC_call_with_alloc_lock(
      [](void *pointer) -> void * {
        (*static_cast<Action *>(pointer))();
        return nullptr;
      },
      &action);
}

} // namespace

void initializeStatistics(uint64_t initialHeapSize) {
  origin = uptime();
  statistics.initialSize = initialHeapSize;
}

void noteCollectionStart() {
  statistics.lastStart = uptime();
  statistics.beforeLast = measure();
}

void noteCollectionEnd() {
  statistics.lastEnd = uptime();
  statistics.afterLast = measure();
  statistics.timeInCollections += statistics.lastEnd - statistics.lastStart;
  if (settings.logsCollections)
    logCollection();
  ++statistics.collections;
}

extern "C" void jaot_heap_statistics(Statistics *copy) {
  underCollectorLock([&] {
    statistics.now = measure();
    statistics.uptime = uptime();
    *copy = statistics;
  });
}

extern "C" void jaot_heap_reset_peak() {
  underCollectorLock([] { statistics.peak = {}; });
}

extern "C" uint64_t jaot_heap_size() {
  Statistics copy;
  jaot_heap_statistics(&copy);
  return copy.now.committed;
}

extern "C" uint64_t jaot_heap_free_bytes() {
  Statistics copy;
  jaot_heap_statistics(&copy);
  return copy.now.committed - copy.now.used;
}

} // namespace jaot::gc
