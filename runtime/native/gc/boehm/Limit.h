// Keeps the heap's memory within its limit.
//
// Boehm limits the heap's addresses, and objects never move, so a large array may fit in none of
// the free pieces. The heap then grows beyond the limit, and as many free blocks become ballast:
// they are held as if in use, and their memory goes back to the system.

#ifndef JAOT_GC_BOEHM_LIMIT_H
#define JAOT_GC_BOEHM_LIMIT_H

#include <cstddef>

namespace jaot::gc {

/// Call when a collection has left no piece that is large enough. Null if all the pieces together
/// are too small.
void *allocateInNewSpace(size_t bytes, int kind);

/// Boehm counts these bytes in the heap's size and in its use.
size_t ballastBytes();

/// Call while the world is stopped.
void pushBallast();

} // namespace jaot::gc

#endif
