// Which objects of the image can become garbage. The collector treats those that can't as roots,
// and traces the others; see runtime/native/gc/MortalObjects.h.

#ifndef JAOT_IMAGE_LIFETIMES_H
#define JAOT_IMAGE_LIFETIMES_H

#include "image/LiveCode.h"

namespace jaot::image {

enum class Lifetime : uint8_t {
  /// Immortal, with references that can change.
  Root,
  Immortal,
  /// Mortal, with references that can change.
  Changing,
  /// Mortal, with fixed references to other mortal objects.
  Linking,
  Leaf,
  /// The bytes of a mortal string. No program can tell when they die, so the string is a leaf.
  Text,
};

/// By Object::id. An object is immortal if compiled code or the runtime's tables name it, or if a
/// reference that never changes leads to it from a class or from another immortal object.
std::vector<Lifetime> findLifetimes(const LiveCode &code, Heap &heap,
                                    const Reachability &reachability);

} // namespace jaot::image

#endif
