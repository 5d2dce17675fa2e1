// One collection from start to end, and the choice of when it comes and how deep it goes.

#ifndef JAOT_GC_COLLECTION_H
#define JAOT_GC_COLLECTION_H

#include "gc/Collector.h"
#include "gc/HeapLock.h"
#include "gc/Statistics.h"

namespace jaot::gc {

/// Zero, or the number of allocations from one forced collection to the next. Runs then hold one
/// cell, so that each allocation is counted.
inline uint64_t stressInterval;

void initializeCollections(size_t initialHeap);

// These need the lock.

/// Whether a collection should come before an allocation of that size.
bool isCollectionDue(size_t bytes);
/// That of the collection which the pacing asks for.
Depth nextDepth();
/// Whether the old objects have gone untraced for so long that a trace costs next to nothing.
bool isTraceOverdue();

/// The caller must be in a blocked call, or be no mutator.
void collect(Depth depth, Cause cause);

// The collector calls these in a pause.

/// Call after the cards of the heap have been visited.
void markRoots(Depth depth);
/// Call when all that the roots lead to is marked, and before anything is swept.
void finishMarking(bool isFull);

} // namespace jaot::gc

#endif
