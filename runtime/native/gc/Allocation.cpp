// Making objects, for jaot.objects.Allocation. Each function returns null if the heap is full.

#include "gc/Heap.h"
#include "objects/Objects.h"

#include <atomic>
#include <cstring>

namespace jaot {

static abi::Object *allocateObject(abi::Thread &thread, const abi::ClassRecord &type, size_t size) {
  bool holdsMirror = type.flags & abi::CanBeUnloaded;
  size_t words = (size + sizeof(void *) - 1) / sizeof(void *) + holdsMirror;
  void *memory = gc::allocate(*thread.freeLists, words * sizeof(void *), type.flags);
  if (!memory)
    return nullptr;
  if (holdsMirror)
    static_cast<abi::Object **>(memory)[words - 1] = type.mirror;
  auto *object = static_cast<abi::Object *>(memory);
  object->classRef = addressOf(&type);
  return object;
}

/// A thread that gets the object through a race must find it whole.
static abi::Object *publish(abi::Object *object) {
  std::atomic_thread_fence(std::memory_order_release);
  return object;
}

extern "C" abi::Object *jaot_new_instance(abi::Thread *thread, const abi::ClassRecord *type) {
  return publish(allocateObject(*thread, *type, type->size));
}

extern "C" abi::Object *jaot_new_array(abi::Thread *thread, const abi::ClassRecord *type,
                                       int32_t length) {
  size_t size = sizeof(abi::Array) + size_t{type->size} * length;
  abi::Object *array = allocateObject(*thread, *type, size);
  if (array)
    asArray(*array).length = length;
  return publish(array);
}

extern "C" abi::Object *jaot_clone(abi::Thread *thread, abi::Object *original) {
  const abi::ClassRecord &type = classOf(*original);
  size_t size = sizeOf(*original);
  abi::Object *copy = allocateObject(*thread, type, size);
  if (!copy)
    return nullptr;
  size_t bodySize = size - sizeof(abi::Object);
  if (type.flags & abi::HasReferences)
    moveWords(copy + 1, original + 1, (bodySize + sizeof(void *) - 1) / sizeof(void *));
  else
    memcpy(copy + 1, original + 1, bodySize);
  return publish(copy);
}

} // namespace jaot
