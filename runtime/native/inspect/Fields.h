// Reads the tables of abi/Fields.h.

#ifndef JAOT_INSPECT_FIELDS_H
#define JAOT_INSPECT_FIELDS_H

#include "abi/Object.h"

namespace jaot::inspect {

/// Goes through the fields that one class declares.
class FieldReader {
public:
  explicit FieldReader(const abi::ClassRecord &type);

  /// False past the last.
  bool next();
  /// For an instance field, of which there must be one with that name.
  static uint32_t offsetOf(const abi::ClassRecord &type, const char *name);

  /// A static field ignores the object.
  const void *valueIn(const abi::Object *object) const {
    return isStatic ? staticValue : reinterpret_cast<const char *>(object) + offset;
  }
  void *referenceIn(const abi::Object *object) const {
    return *static_cast<void *const *>(valueIn(object));
  }

  const char *name = nullptr;
  /// The first letter of its descriptor, or 'L' for an array.
  char kind = 0;
  bool isStatic = false;

private:
  const uint8_t *bytes;
  uint32_t offset = 0;
  const void *staticValue = nullptr;
  const void *constant = nullptr;
};

} // namespace jaot::inspect

#endif
