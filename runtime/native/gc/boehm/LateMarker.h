// Marking after Boehm has finished, for which it has no public way: from the objects that wait for
// their finalizers, and from mortal objects that only the heap holds.

#ifndef JAOT_GC_BOEHM_LATEMARKER_H
#define JAOT_GC_BOEHM_LATEMARKER_H

#include <cstddef>

namespace jaot::gc {

void markLate(void *address);

/// Searches the marked part of the heap for references to mortal objects.
void markMortalsHeldByHeap();

/// Marks all that the objects marked so far lead to, the mortal ones included. Returns the bytes of
/// the heap's objects among them.
size_t finishLateMarking();

} // namespace jaot::gc

#endif
