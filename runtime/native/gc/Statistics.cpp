#include "gc/Statistics.h"

#include "gc/Boehm.h"
#include "gc/Limit.h"
#include "system/Futex.h"
#include "system/Settings.h"

#include <atomic>
#include <cinttypes>
#include <cstdio>
#include <ctime>
#include <unistd.h>

namespace jaot::gc {
namespace {

// jaot.management.HeapStatistics reads these two as arrays of long. Times are in nanoseconds, and
// count from the start of the process.

struct Statistics {
  uint64_t initialSize;
  uint64_t uptime;
  Usage now, peak;
  uint64_t collections, timeInCollections;
};

struct Collection {
  uint64_t start, end;
  Usage before, after;
  uint64_t wasRequested;
};

uint64_t origin;

// The collector's lock guards these.
Statistics statistics;
/// The last few collections by their number, for a listener that falls behind. One entry is of the
/// collection in progress.
Collection recent[16];

Collection &collectionNumbered(uint64_t number) { return recent[number % std::size(recent)]; }

uint64_t uptime() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000'000 + now.tv_nsec - origin;
}

/// The heap grows between collections, so the peak is seen when one starts or somebody asks.
Usage measure() {
  GC_prof_stats_s heap;
  GC_get_prof_stats_unsafe(&heap, sizeof heap);
  uint64_t committed =
      std::max(heap.heapsize_full - heap.unmapped_bytes - ballastBytes(), statistics.initialSize);
  // The reserve for an OutOfMemoryError does not show. The limit is known after a collection.
  if (statistics.collections != 0)
    committed = std::min(committed, heapLimit());
  Usage usage = {std::min(heap.heapsize_full - heap.free_bytes_full - ballastBytes(), committed),
                 committed};
  statistics.peak = {std::max(statistics.peak.used, usage.used),
                     std::max(statistics.peak.committed, usage.committed)};
  return usage;
}

/// In the form of HotSpot's log, which tools read. Integers keep the C locale out of it.
void log(const Collection &collection) {
  uint64_t millis = collection.end / 1'000'000;
  uint64_t pauseMicros = (collection.end - collection.start) / 1000;
  dprintf(STDOUT_FILENO,
          "[%" PRIu64 ".%03" PRIu64 "s][info][gc] GC(%" PRIu64 ") Pause Full (%s) %" PRIu64
          "M->%" PRIu64 "M(%" PRIu64 "M) %" PRIu64 ".%03" PRIu64 "ms\n",
          millis / 1000, millis % 1000, statistics.collections,
          collection.wasRequested ? "System.gc()" : "Allocation Failure",
          collection.before.used >> 20, collection.after.used >> 20,
          collection.after.committed >> 20, pauseMicros / 1000, pauseMicros % 1000);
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

void noteCollectionStart(bool wasRequested) {
  collectionNumbered(statistics.collections +
                     1) = {.start = uptime(), .before = measure(), .wasRequested = wasRequested};
}

double pauseToRunRatio() {
  uint64_t start = collectionNumbered(statistics.collections + 1).start;
  return double(uptime() - start) /
         double(start - collectionNumbered(statistics.collections).end + 1);
}

void noteCollectionEnd() {
  Collection &collection = collectionNumbered(statistics.collections + 1);
  collection.end = uptime();
  collection.after = measure();
  statistics.timeInCollections += collection.end - collection.start;
  if (settings.logsCollections)
    log(collection);
  ++std::atomic_ref(statistics.collections);
  futexWakeOne(&statistics.collections);
}

extern "C" bool jaot_heap_recall_collection(uint64_t number, Collection *copy) {
  bool isRemembered;
  underCollectorLock([&] {
    isRemembered = number > 0 && statistics.collections - number < std::size(recent) - 1;
    *copy = collectionNumbered(number);
  });
  return isRemembered;
}

/// For one thread only. The futex is the low half of the count.
extern "C" void jaot_heap_await_collection(uint64_t count) {
  while (std::atomic_ref(statistics.collections) == count)
    futexWait(&statistics.collections, uint32_t(count));
}

/// The collecting thread marks too.
extern "C" int32_t jaot_heap_marker_count() { return GC_get_parallel() + 1; }

extern "C" bool jaot_heap_logs_collections() { return settings.logsCollections; }

extern "C" void jaot_heap_log_collections(bool on) { settings.logsCollections = on; }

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
