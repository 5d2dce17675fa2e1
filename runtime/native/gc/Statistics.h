// Counts and times the collections, for -verbose:gc and the management beans.

#ifndef JAOT_GC_STATISTICS_H
#define JAOT_GC_STATISTICS_H

#include <cstdint>

namespace jaot::gc {

/// In bytes. `committed` is never below the initial size: the heap keeps those addresses, and gives
/// only their idle pages back.
struct Usage {
  uint64_t used, committed;
};

void initializeStatistics(uint64_t initialHeapSize);

// These run under the collector's lock.
void noteCollectionStart(bool wasRequested);
void noteCollectionEnd();
/// The time that the collection in progress has taken, as a share of that since the one before.
double pauseToRunRatio();

} // namespace jaot::gc

#endif
