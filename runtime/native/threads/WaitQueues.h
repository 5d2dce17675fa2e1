// Queues of threads by object. An object that nobody waits for has no state here.

#ifndef JAOT_THREADS_WAITQUEUES_H
#define JAOT_THREADS_WAITQUEUES_H

#include "abi/Object.h"

namespace jaot {

/// Notifies the virtual thread that has waited longest to enter the monitor, if there is one.
void notifyVirtualContender(const abi::Object *object);

} // namespace jaot

#endif
