// What a collection does for classes that can be unloaded. Both hooks are null until there is one.

#ifndef JAOT_GC_UNLOADING_H
#define JAOT_GC_UNLOADING_H

#include <cstddef>

namespace jaot::gc {

/// Call with the roots. Only a full collection frees a record, so any other keeps each mirror.
inline void (*markNewClasses)(bool keepsThem);

/// Call in a full collection, when all else has been marked. It returns the bytes of garbage that
/// it has kept until the next.
inline size_t (*sweepClasses)();

} // namespace jaot::gc

#endif
