// The frames of a virtual thread that is off its carrier. They lie in the Java heap, so they live
// as long as the thread, and the collector scans them as it scans a stack.

#ifndef JAOT_GC_FROZENSTACKS_H
#define JAOT_GC_FROZENSTACKS_H

#include "abi/Object.h"

#include <span>

namespace jaot::gc {

/// To Java it is a long[]. The frames lie at its end, and their frame pointers lead within it.
struct FrozenStack {
  size_t capacity() const {
    return sizeof(abi::Array) + array.length * sizeof(long) - sizeof *this;
  }
  char *end() { return reinterpret_cast<char *>(this + 1) + capacity(); }
  char *frames() { return end() - size; }
  std::span<void *> words() { return {reinterpret_cast<void **>(frames()), size / sizeof(void *)}; }

  abi::Array array;
  /// Of the frames, in bytes. While the thread runs, of those that it has not thawed yet.
  size_t size;
};

} // namespace jaot::gc

#endif
