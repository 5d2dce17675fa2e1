// The records of the arrays and proxies that are made at run time.

#include "abi/Image.h"
#include "objects/Arena.h"
#include "objects/Objects.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace jaot {

extern "C" const abi::Image *jaot_image_address() { return &jaot_image; }

/// Copies a record whose class has only the virtual methods of Object, and leaves `extra` zeroed
/// bytes just before the copy.
static abi::ClassRecord *copyRecord(const abi::ClassRecord *original, const abi::ClassRecord *owner,
                                    size_t extra, const char *name, abi::Object *mirror) {
  size_t recordSize = sizeof(abi::ClassRecord) + jaot_image.objectVirtualCount * sizeof(void *);
  char *memory = allocateFor(owner, extra + recordSize + strlen(name) + 1);
  if (!memory)
    return nullptr;
  auto *record = static_cast<abi::ClassRecord *>(memcpy(memory + extra, original, recordSize));
  record->mirror = mirror;
  record->name = strcpy(memory + extra + recordSize, name);
  return record;
}

// The caller of these keeps the mirror alive. They return null if memory has run out.

/// Arrays share their supertypes and methods, so the record starts as a copy of that of Object[].
extern "C" abi::ClassRecord *jaot_new_array_record(const abi::ClassRecord *objectArray,
                                                   const abi::ClassRecord *component,
                                                   uint32_t elementSize, const char *name,
                                                   abi::Object *mirror) {
  abi::ClassRecord *record = copyRecord(objectArray, component, 0, name, mirror);
  if (!record)
    return nullptr;
  record->component = component;
  record->size = elementSize;
  record->flags |= component->flags & abi::CanBeUnloaded;
  if (component->flags & abi::IsPrimitive)
    record->flags &= ~abi::HasReferences;
  return record;
}

/// The new class extends Proxy directly, and takes some entries of the template's row.
/// `interfaces` includes those that they extend.
extern "C" abi::ClassRecord *jaot_new_proxy_record(const abi::ClassRecord *pattern,
                                                   const abi::ClassRecord *const *interfaces,
                                                   uint32_t count, const char *name,
                                                   abi::Object *mirror) {
  size_t rowLength = jaot_image.interfaceCount;
  abi::ClassRecord *record =
      copyRecord(pattern, nullptr, rowLength * sizeof(abi::InterfaceEntry), name, mirror);
  if (!record)
    return nullptr;
  const abi::ClassRecord *proxy = pattern->super->super;
  record->super = proxy;
  record->depth = proxy->depth + 1;
  std::ranges::copy(proxy->display, record->display);
  record->display[record->depth] = addressOf(record);
  abi::InterfaceEntry *row = reinterpret_cast<abi::InterfaceEntry *>(record) - rowLength;
  for (uint32_t i = 0; i < count; ++i)
    row[interfaces[i]->interfaceId] = pattern->interfaces[interfaces[i]->interfaceId];
  record->interfaces = row;
  return record;
}

} // namespace jaot
