#include "inspect/Fields.h"

#include "abi/Fields.h"
#include "abi/Numbers.h"
#include "objects/Objects.h"
#include "system/Fatal.h"

#include <cstring>

namespace jaot::inspect {

FieldReader::FieldReader(const abi::ClassRecord &type)
    : bytes(type.fields ? atAddress<uint8_t>(type.fields) : nullptr) {}

bool FieldReader::next() {
  if (!bytes || !*bytes)
    return false;
  auto place = abi::FieldPlace(*bytes++);
  kind = char(*bytes++);
  isStatic = place != abi::FieldPlace::Instance;
  if (!isStatic) {
    offset = abi::readUleb128(bytes);
  } else if (place == abi::FieldPlace::StaticInHeap) {
    memcpy(static_cast<void *>(&staticValue), bytes, sizeof(void *));
    bytes += sizeof(void *);
  } else {
    constant = reinterpret_cast<const abi::Relative<void> *>(bytes)->get();
    staticValue = place == abi::FieldPlace::Constant ? static_cast<void *>(&constant) : constant;
    bytes += sizeof(abi::Relative<void>);
  }
  name = reinterpret_cast<const char *>(bytes);
  bytes += strlen(name) + 1;
  return true;
}

uint32_t FieldReader::offsetOf(const abi::ClassRecord &type, const char *name) {
  for (FieldReader field(type); field.next();)
    if (!field.isStatic && strcmp(field.name, name) == 0)
      return field.offset;
  fatal("a class of the JDK lacks a field that the runtime reads");
}

} // namespace jaot::inspect
