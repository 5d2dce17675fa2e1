// Records for the array classes that jaot.runtime.ArrayClasses makes at run time.

#include "abi/Image.h"

#include <algorithm>
#include <cstring>
#include <sys/mman.h>

namespace jaot {

/// Memory that a ClassRef can reach. It is never freed.
static char *allocateLow(size_t size) {
  constexpr size_t chunkSize = 64 * 1024;
  static char *next;
  static size_t left;
  size = (size + alignof(abi::ClassRecord) - 1) & -alignof(abi::ClassRecord);
  if (size > left) {
    size_t mappedSize = std::max(size, chunkSize);
    void *chunk = mmap(nullptr, mappedSize, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_32BIT, -1, 0);
    if (chunk == MAP_FAILED)
      return nullptr;
    next = static_cast<char *>(chunk);
    left = mappedSize;
  }
  char *memory = next;
  next += size;
  left -= size;
  return memory;
}

/// Arrays share their supertypes and methods, so the record starts as a copy of that of Object[].
/// The caller holds a lock, and keeps the mirror alive. Returns null if memory has run out.
extern "C" abi::ClassRecord *jaot_new_array_record(const abi::ClassRecord *objectArray,
                                                   const abi::ClassRecord *component,
                                                   uint32_t elementSize, const char *name,
                                                   abi::Object *mirror) {
  size_t recordSize = sizeof(abi::ClassRecord) + jaot_image.objectVirtualCount * sizeof(void *);
  char *memory = allocateLow(recordSize + strlen(name) + 1);
  if (!memory)
    return nullptr;
  auto *record = static_cast<abi::ClassRecord *>(memcpy(memory, objectArray, recordSize));
  record->mirror = mirror;
  record->component = component;
  record->name = strcpy(memory + recordSize, name);
  record->size = elementSize;
  if (component->flags & abi::IsPrimitive)
    record->flags &= ~abi::HasReferences;
  return record;
}

} // namespace jaot
