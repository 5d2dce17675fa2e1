// The frames of a virtual thread that is off its carrier. They lie in the Java heap, so they live
// as long as the thread, and the collector scans them as it scans a stack.

#ifndef JAOT_GC_FROZENSTACKS_H
#define JAOT_GC_FROZENSTACKS_H

#include "abi/Object.h"

#include <span>

namespace jaot::gc {

/// To Java it is a long[]. The frames follow.
struct FrozenStack {
  size_t capacity() const {
    return sizeof(abi::Array) + array.length * sizeof(long) - sizeof *this;
  }
  char *frames() { return reinterpret_cast<char *>(this + 1); }
  std::span<void *> words() { return {reinterpret_cast<void **>(frames()), size / sizeof(void *)}; }

  abi::Array array;
  /// Of the frames, in bytes. Zero while the thread runs.
  size_t size;
  /// Where they were.
  const char *origin;
};

} // namespace jaot::gc

#endif
