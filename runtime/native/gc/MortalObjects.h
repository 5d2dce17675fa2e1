// The objects outside Boehm's heap that can become garbage: some of the image's, and those made
// before main. Their memory is never reused, but a dead one must not keep the heap's objects alive.
//
// Boehm does not see references to them, so most collections take them all as roots. A thorough one
// marks them here, in three steps:
//  1. Those that the roots lead to are marked before Boehm marks, and it gets what they refer to.
//  2. Of the others, some may be held by the heap's objects. If that could matter, the marked part
//     of the heap is searched for references to them, and a LateMarker follows those.
//  3. The rest are dead. Their fields are cleared, so later collections find nothing in them.
//
// All but isMortal is for a collection, while the world is stopped.

#ifndef JAOT_GC_MORTALOBJECTS_H
#define JAOT_GC_MORTALOBJECTS_H

#include "abi/Object.h"

#include <span>

namespace jaot::gc {

bool isMortal(const void *object);

/// Until this is called and after endThoroughMarking, every mortal object counts as marked.
void beginThoroughMarking();

/// Step 1. Call once the threads' stacks have been pushed.
void pushRootsAndReachedMortals();

/// Step 2. Call when Boehm has marked. The first tells whether an unmarked mortal object refers to
/// an unmarked one of the heap, whose life would then depend on the search that the second does.
bool doUnmarkedMortalsMatter();
void markMortalsHeldByHeap();

/// Step 3. Call when all marking is over.
void endThoroughMarking();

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
