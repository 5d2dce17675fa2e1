// The most that the heap may hold.

#ifndef JAOT_GC_HEAPLIMIT_H
#define JAOT_GC_HEAPLIMIT_H

#include "gc/Collector.h"

namespace jaot::gc {

/// It needs the heap's lock.
/// The first call reads several files of the kernel's. It is put off until the first collection, so
/// that a short run is spared that.
size_t heapLimit();

/// As collector::resupply, with a few megabytes that only the run-time linker may use. A JVM keeps
/// such data outside its heap, so code that allocates nothing must run while the heap is full.
bool resupplyLinker(abi::Runs &runs, size_t bytes, Kind kind);

} // namespace jaot::gc

#endif
