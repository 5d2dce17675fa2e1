// The most that the heap may hold.

#ifndef JAOT_GC_HEAPLIMIT_H
#define JAOT_GC_HEAPLIMIT_H

#include <cstddef>

namespace jaot::gc {

/// It needs the heap's lock.
/// The first call reads several files of the kernel's. It is put off until the first collection, so
/// that a short run is spared that.
size_t heapLimit();

} // namespace jaot::gc

#endif
