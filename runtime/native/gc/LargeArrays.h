// Arrays of numbers that have blocks of the collector to themselves.

#ifndef JAOT_GC_LARGEARRAYS_H
#define JAOT_GC_LARGEARRAYS_H

#include "gc/Boehm.h"

namespace jaot::gc {

constexpr size_t leastLargeArrayBytes = blockSize / 2 + 1;

void initializeLargeArrays();

/// Where in its memory the next array of that size is to start. The offset fits into what the last
/// block has left over, so it costs nothing.
size_t chooseLargeArrayOffset(size_t bytes);

} // namespace jaot::gc

#endif
