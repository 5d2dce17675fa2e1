// The objects outside the heap that can become garbage: some of the image's, and those made before
// main. Their memory is never reused, but a dead one must not keep the heap's objects alive.
//
// To trace them would bring the image into memory, so most collections take the written ones as
// roots. A thorough one marks them here, and clears the fields of those that are dead, so later
// collections find nothing in them.
//
// All but isMortal is for a pause, and for one thread at a time.

#ifndef JAOT_GC_MORTALOBJECTS_H
#define JAOT_GC_MORTALOBJECTS_H

#include "abi/Object.h"

#include <span>

namespace jaot::gc {

bool isMortal(const void *object);
/// A quicker test, which any address inside one passes too.
bool isInMortalArea(const void *address);

/// Until this is called and after endThoroughMarking, every mortal object counts as marked.
void beginThoroughMarking();

/// Whether an unmarked mortal object refers to an unmarked one of the heap.
bool doUnmarkedMortalsMatter();

/// Call when all marking is over.
void endThoroughMarking();

/// As collector::mark, for mortal objects too.
void markWords(std::span<void *const> words);

/// For any object of the heap or outside it.
bool isMarked(void *object);

/// Marks the mortal object at the address, if there is one.
void markMortal(void *address);
/// The same for a word of a frame, which may point into the middle of an object.
void markMortalAround(void *address);

/// The fields of a marked object that have yet to be followed. Empty if none is left.
std::span<void *> takeMarkedMortal();

} // namespace jaot::gc

#endif
