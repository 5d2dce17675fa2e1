// Memory that an abi::ImageAddress can reach, for the records that are made at run time. Nothing
// here takes a lock, so a signal handler or a collection may call it.

#ifndef JAOT_OBJECTS_ARENA_H
#define JAOT_OBJECTS_ARENA_H

#include "abi/Object.h"

#include <atomic>
#include <cstddef>

namespace jaot {

/// It lies before the record of a class that can be unloaded, unless that is an array.
struct Lifetime {
  /// The first of the blocks that die with the class.
  std::atomic<abi::ImageAddress> blocks;
  /// The last collection found the class dead.
  bool isDying;
  abi::ClassRecord *next;
  /// See abi::HasUnnumbered.
  void *unnumbered;
};

inline Lifetime &lifetimeOf(const abi::ClassRecord &type) {
  return reinterpret_cast<Lifetime *>(const_cast<abi::ClassRecord *>(&type))[-1];
}

/// Zeroed memory, or null. It lasts as long as the class does, or for good if that is null.
char *allocateFor(const abi::ClassRecord *owner, size_t size);
void freeMemoryOf(const abi::ClassRecord &type);
bool isInArena(const void *address);

} // namespace jaot

#endif
