// Zeroing that leaves fresh pages out of memory until something uses them.

#ifndef JAOT_GC_BOEHM_ZEROING_H
#define JAOT_GC_BOEHM_ZEROING_H

#include <cstddef>

namespace jaot::gc {

/// As memset, for anonymous memory. The build points Boehm's calls of memset here.
extern "C" void *jaot_gc_memset(void *memory, int byte, size_t bytes);

/// Call when a collection starts.
void noteHeapReuse();

} // namespace jaot::gc

#endif
