// The threads that help to mark in a pause.

#ifndef JAOT_GC_GENERATIONAL_HELPERS_H
#define JAOT_GC_GENERATIONAL_HELPERS_H

#include "gc/generational/Marker.h"

namespace jaot::gc {

/// A thread that holds no reference and takes no signal. False if it cannot start.
bool startCollectorThread(void *(*run)(void *), void *argument);

/// Starts them once a pause has had enough work to share. Call before the world stops.
void startHelpersIfWanted();

/// Does all the marker's work. What the helpers have found is then added to its lists.
void scanAll(Marker &marker);

} // namespace jaot::gc

#endif
