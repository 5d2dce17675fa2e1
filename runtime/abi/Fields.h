// The names and places of a class's fields, for heap dumps. ClassRecord::fields leads to a run of
// entries, and a zero byte ends it. An entry is:
// - a byte with its FieldPlace;
// - the first letter of the field's descriptor, which is 'L' for an array too;
// - the place, with no alignment;
// - the name, in modified UTF-8 that ends in a NUL.

#ifndef JAOT_ABI_FIELDS_H
#define JAOT_ABI_FIELDS_H

#include <cstdint>

namespace jaot::abi {

enum class FieldPlace : uint8_t {
  /// The offset, as a ULEB128 number.
  Instance = 1,
  /// A Relative address of the field.
  StaticInImage,
  /// The field's address in eight bytes.
  StaticInHeap,
  /// A Relative address of the object, for a static field that compiled code has no need of.
  Constant,
};

} // namespace jaot::abi

#endif
