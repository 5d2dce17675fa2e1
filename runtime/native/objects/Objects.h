// Reading the layouts of abi/Object.h.

#ifndef JAOT_OBJECTS_OBJECTS_H
#define JAOT_OBJECTS_OBJECTS_H

#include "abi/Image.h"

namespace jaot {

template <typename T> const T *atAddress(abi::ImageAddress address) {
  return reinterpret_cast<const T *>(jaot_image.base + address);
}

inline abi::ImageAddress addressOf(const void *inImage) {
  return static_cast<abi::ImageAddress>(reinterpret_cast<uintptr_t>(inImage) - jaot_image.base);
}

inline const abi::ClassRecord &classOf(const abi::Object &object) {
  return *atAddress<abi::ClassRecord>(object.classRef);
}

inline abi::Array &asArray(abi::Object &object) { return reinterpret_cast<abi::Array &>(object); }

inline char *elementsOf(abi::Array &array) { return reinterpret_cast<char *>(&array + 1); }

inline size_t sizeOf(abi::Object &object) {
  const abi::ClassRecord &type = classOf(object);
  return type.flags & abi::IsArray ? sizeof(abi::Array) + size_t{type.size} * asArray(object).length
                                   : type.size;
}

} // namespace jaot

#endif
