// Arrays of numbers that have blocks of the collector to themselves.

#ifndef JAOT_GC_LARGEARRAYS_H
#define JAOT_GC_LARGEARRAYS_H

#include <cstddef>

namespace jaot::gc {

/// Boehm's HBLKSIZE. Objects of up to half of it share a block.
constexpr size_t blockSize = 4096;
constexpr size_t leastLargeArrayBytes = blockSize / 2 + 1;

void initializeLargeArrays();

/// Zeroed memory, or null if the heap is full.
void *allocateLargeArray(size_t bytes);

} // namespace jaot::gc

#endif
