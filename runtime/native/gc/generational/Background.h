// The thread that a large heap has. It traces the old objects while the program runs, starts
// collections when the program has stopped allocating, and gives memory back to the system.
//
// The trace needs no barrier of its own. Each young collection sees every reference that was stored
// since the last, in the dirty cards and the stacks, and adds the old objects there to its work.

#ifndef JAOT_GC_GENERATIONAL_BACKGROUND_H
#define JAOT_GC_GENERATIONAL_BACKGROUND_H

#include "gc/generational/Marker.h"

namespace jaot::gc {

/// Only a pause may touch these, between suspendBackground and resumeBackground.
struct Trace {
  bool isActive = false;
  Marker marker = {.marking = Marking::Old};
  int64_t nanos = 0;
};

inline constinit Trace trace;

// These need the heap's lock.

/// Returns whether there is such a thread. The first call starts it.
bool startBackground();
void suspendBackground();
void resumeBackground();

} // namespace jaot::gc

#endif
