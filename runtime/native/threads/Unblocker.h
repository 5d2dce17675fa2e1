// The virtual threads that got an event while off their carriers. Scheduling one runs Java code,
// which the thread that posts the event may be in no state to do, so the JDK's unblocker does it.

#ifndef JAOT_THREADS_UNBLOCKER_H
#define JAOT_THREADS_UNBLOCKER_H

#include "threads/JavaThread.h"

namespace jaot {

void listForUnblocking(JavaThread &thread);

} // namespace jaot

#endif
