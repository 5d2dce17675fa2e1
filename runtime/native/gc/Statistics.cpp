#include "gc/Statistics.h"

#include "gc/Collector.h"
#include "gc/HeapLimit.h"
#include "gc/HeapLock.h"
#include "gc/Mutators.h"
#include "system/Futex.h"
#include "system/Settings.h"

#include <algorithm>
#include <atomic>
#include <cinttypes>
#include <cstdio>
#include <unistd.h>

extern "C" int64_t jaot_monotonic_nanos();

namespace jaot::gc {
namespace {

/// jaot.management.HeapStatistics reads it as an array of long.
struct Statistics {
  uint64_t initialSize;
  uint64_t uptime;
  Usage now, peak;
  uint64_t collections;
  /// Of the young collections, and of the full ones.
  struct {
    uint64_t time;
    Collection last;
  } kinds[2];
};

uint64_t origin;

// The heap's lock guards these.
Statistics statistics;
/// The last few collections by their number among all, for a listener that falls behind.
Collection recent[16];

/// The heap grows between collections, so the peak is seen when one starts or somebody asks.
Usage measure() {
  HeapSize heap = collector::measure();
  uint64_t committed = std::max(heap.committed, statistics.initialSize);
  // The reserve for an OutOfMemoryError does not show. The limit is known after a collection.
  if (statistics.collections != 0)
    committed = std::min(committed, heapLimit());
  Usage usage = {std::min(heap.old + heap.young, committed), committed};
  statistics.peak = {std::max(statistics.peak.used, usage.used),
                     std::max(statistics.peak.committed, usage.committed)};
  return usage;
}

/// In the form of HotSpot's log, which tools read. Integers keep the C locale out of it.
void log(const Collection &collection, const char *kind) {
  constexpr const char *causes[] = {"Allocation Failure", "System.gc()", "Periodic"};
  uint64_t millis = collection.end / 1'000'000;
  uint64_t pauseMicros = (collection.end - collection.start) / 1000;
  dprintf(STDOUT_FILENO,
          "[%" PRIu64 ".%03" PRIu64 "s][info][gc] GC(%" PRIu64 ") Pause %s (%s) %" PRIu64
          "M->%" PRIu64 "M(%" PRIu64 "M) %" PRIu64 ".%03" PRIu64 "ms\n",
          millis / 1000, millis % 1000, statistics.collections, kind,
          causes[static_cast<size_t>(collection.cause)], collection.before.used >> 20,
          collection.after.used >> 20, collection.after.committed >> 20, pauseMicros / 1000,
          pauseMicros % 1000);
}

} // namespace

uint64_t uptime() { return jaot_monotonic_nanos() - origin; }

void initializeStatistics(uint64_t initialHeapSize) {
  origin = uptime();
  statistics.initialSize = initialHeapSize;
}

Collection beginRecord(Cause cause) {
  return {.start = uptime(), .before = measure(), .cause = cause};
}

void endRecord(Collection &collection, bool wasFull, bool wasConcurrent) {
  auto &kind = statistics.kinds[wasFull];
  collection.end = uptime();
  collection.after = measure();
  collection.wasFull = wasFull;
  collection.number = kind.last.number + 1;
  kind.time += collection.end - collection.start;
  kind.last = recent[(statistics.collections + 1) % std::size(recent)] = collection;
  if (settings.logsCollections)
    log(collection, wasConcurrent ? "Remark" : wasFull ? "Full" : "Young");
  ++std::atomic_ref(statistics.collections);
  futexWakeOne(&statistics.collections);
}

extern "C" {

/// Counts from 1, among all collections.
bool jaot_heap_recall_collection(uint64_t number, Collection *copy) {
  MutexLock lock(heapMutex);
  *copy = recent[number % std::size(recent)];
  return number > 0 && statistics.collections - number < std::size(recent);
}

/// For one thread only. The futex is the low half of the count.
[[gnu::visibility("hidden")]] void jaot_heap_await_collection(uint64_t count) {
  while (std::atomic_ref(statistics.collections) == count)
    futexWait(&statistics.collections, uint32_t(count));
}

/// The collecting thread marks too.
int32_t jaot_heap_marker_count() { return collector::markerCount(); }

bool jaot_heap_logs_collections() { return settings.logsCollections; }

void jaot_heap_log_collections(bool on) { settings.logsCollections = on; }

void jaot_heap_statistics(Statistics *copy) {
  MutexLock lock(heapMutex);
  statistics.now = measure();
  statistics.uptime = uptime();
  *copy = statistics;
}

void jaot_heap_reset_peak() {
  MutexLock lock(heapMutex);
  statistics.peak = {};
}

uint64_t jaot_heap_size() {
  MutexLock lock(heapMutex);
  return measure().committed;
}

uint64_t jaot_heap_free_bytes() {
  MutexLock lock(heapMutex);
  Usage usage = measure();
  return usage.committed - usage.used;
}

} // extern "C"

JAOT_DEFINE_BLOCKED(jaot_blocked_await_collection, jaot_heap_await_collection)

} // namespace jaot::gc
