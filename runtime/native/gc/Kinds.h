// Boehm sorts objects into kinds, and the kind tells marking which words of an object to follow:
// all, none, all but the referent of a Reference, or those of FrozenStacks.h.

#ifndef JAOT_GC_KINDS_H
#define JAOT_GC_KINDS_H

#include "abi/Image.h"
#include "gc/Boehm.h"

#include <atomic>
#include <span>

namespace jaot::gc {

/// Unlike Boehm's own kind for objects without references, it is zeroed by the sweep.
inline int pointerFreeKind;
inline int weakKind;
inline int softKind;

/// The number of threads that are short of memory. While there is one, soft references are weak.
inline std::atomic<int> softClearingRequests;

void initializeKinds();

/// For an object with these abi::ClassFlag bits.
inline int kindFor(uint32_t classFlags) {
  if (classFlags & abi::IsReference)
    return classFlags & abi::IsSoftReference ? softKind : weakKind;
  return classFlags & abi::HasReferences ? GC_I_NORMAL : pointerFreeKind;
}

/// Whether marking passes over the contents of objects of this kind.
inline bool isPointerFree(int kind) { return kind == pointerFreeKind || kind == GC_I_PTRFREE; }

inline void *&referentOf(void *reference) {
  return *reinterpret_cast<void **>(static_cast<char *>(reference) + jaot_image.referentOffset);
}

/// The words of an object that may be references.
struct Contents {
  std::span<void *> words;
  /// One that marking does not follow, or null.
  void **skipped = nullptr;
  bool areFrames = false;
};

/// For an object in Boehm's heap.
Contents contentsOf(void *object);

} // namespace jaot::gc

#endif
