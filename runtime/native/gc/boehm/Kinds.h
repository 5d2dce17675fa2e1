// Boehm sorts objects into kinds, and the kind tells marking which words of an object to follow.

#ifndef JAOT_GC_BOEHM_KINDS_H
#define JAOT_GC_BOEHM_KINDS_H

#include "gc/Collector.h"
#include "gc/boehm/Boehm.h"

namespace jaot::gc {

void initializeKinds();

/// Unlike Boehm's own kind for objects without references, that of PointerFree is zeroed.
int boehmKindOf(Kind kind);

inline bool isPointerFree(int boehmKind) {
  return boehmKind == boehmKindOf(Kind::PointerFree) || boehmKind == GC_I_PTRFREE;
}

/// The word of an object that marking is not to follow, or null.
void **weakWordOf(void *object, Kind kind);

} // namespace jaot::gc

#endif
