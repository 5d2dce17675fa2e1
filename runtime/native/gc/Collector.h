// What each collector provides. A program links one of the folders generational and boehm, and this
// folder has all that they share: threads, roots, references and the choice of when to collect.
//
// The first keeps its marks from one collection to the next. A marked object is old, and a young
// collection traces only the others, from the roots and the dirty cards.

#ifndef JAOT_GC_COLLECTOR_H
#define JAOT_GC_COLLECTOR_H

#include "abi/Image.h"

#include <span>

namespace jaot::gc {

enum class Kind : uint8_t { PointerFree, Scanned, Reference, Frames };

enum class Depth : uint8_t {
  Young,
  /// A young collection that also starts to trace the old objects in the background. A later one
  /// finishes that, and counts as full.
  Concurrent,
  Full,
  /// A full collection that also finds the dead objects outside the heap. See MortalObjects.h.
  Thorough,
};

/// The words of an object that may be references.
struct Contents {
  std::span<void *> words;
  Kind kind;
};

struct HeapSize {
  /// Of the objects that the last collection kept.
  size_t old;
  /// What has been given to threads since then.
  size_t young;
  size_t committed;
};

namespace collector {

extern const bool hasFineSizes;
extern const bool hasGenerations;

/// False if there is no memory for that many bytes.
bool initialize(size_t initialBytes);

/// The runs of one thread, with all else that it has to allocate from. Null if memory has run out.
abi::Runs *newRuns();

/// A zeroed cell from what the thread has. Null if that is used up.
void *takeCell(abi::Runs &runs, size_t bytes, Kind kind);

/// Makes the identity hash of an object differ from those of earlier ones at its address.
uint32_t saltOf(const void *object);

// The rest needs the heap's lock.

/// Makes the next takeCell succeed, which must come before any collection. False at the limit.
bool resupply(abi::Runs &runs, size_t bytes, Kind kind);
/// The same with more effort, after a thorough collection.
bool resupplyAtLimit(abi::Runs &runs, size_t bytes, Kind kind);

void setLimit(size_t bytes);
HeapSize measure();
int markerCount();

/// Called before the world stops, so it may start threads.
void prepareCollection();

/// Runs in a pause. It calls markRoots and finishMarking of Collection.h, and returns whether the
/// collection was full.
bool collect(Depth depth);

/// Whether a concurrent trace has yet to be finished, and how long the last has taken.
bool isTracing();
int64_t lastTraceNanos();

/// Gives back free memory above that many bytes, at once or soon.
void trim(size_t spareBytes, bool isUrgent);

// These are for a pause.

/// The start of the object that the address points into, or null.
void *findObject(const void *address);
/// For the start of an object.
Contents contentsOf(void *object);
/// Whether this collection will keep the object, as far as it has marked. True outside the heap.
bool isMarked(const void *object);

/// Marks each object whose start one of the words is. What they lead to is marked later.
void mark(std::span<void *const> words);
/// After the roots: marks all that those lead to, and returns the bytes of what it has marked.
size_t drain();

} // namespace collector
} // namespace jaot::gc

#endif
