// Counts and times the collections, for -verbose:gc and the management beans.

#ifndef JAOT_GC_STATISTICS_H
#define JAOT_GC_STATISTICS_H

#include <cstdint>

namespace jaot::gc {

/// In bytes. `committed` is never below the initial size.
struct Usage {
  uint64_t used, committed;
};

/// jaot.management.HeapStatistics has these in the same order.
enum class Cause : uint64_t { Allocation, Request, Timer }; // NOLINT(performance-enum-size)

/// jaot.management.HeapStatistics reads it as an array of long.
struct Collection {
  uint64_t start, end;
  Usage before, after;
  Cause cause;
  uint64_t wasFull;
  /// Among the young ones or the full ones, from 1.
  uint64_t number;
};

void initializeStatistics(uint64_t initialHeapSize);

/// In nanoseconds.
uint64_t uptime();

// These need the heap's lock.
Collection beginRecord(Cause cause);
void endRecord(Collection &collection, bool wasFull, bool wasConcurrent);

} // namespace jaot::gc

#endif
