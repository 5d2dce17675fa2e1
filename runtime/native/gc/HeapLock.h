// The lock on the collector's state. No collection runs while another thread holds it.

#ifndef JAOT_GC_HEAPLOCK_H
#define JAOT_GC_HEAPLOCK_H

#include "system/Mutex.h"

namespace jaot::gc {

inline constinit Mutex heapMutex;

} // namespace jaot::gc

#endif
