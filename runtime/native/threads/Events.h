// Waking a thread, and sleeping until that happens. Parking, waiting and interrupts rest on this.

#ifndef JAOT_THREADS_EVENTS_H
#define JAOT_THREADS_EVENTS_H

#include "threads/JavaThread.h"

namespace jaot {

/// `events` are bits of Event.
void post(JavaThread &thread, uint32_t events);

} // namespace jaot

#endif
