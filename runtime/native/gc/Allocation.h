// Making objects. Each function returns null if the heap is full.

#ifndef JAOT_GC_ALLOCATION_H
#define JAOT_GC_ALLOCATION_H

#include "abi/Thread.h"
#include "objects/Objects.h"

#include <atomic>
#include <utility>

namespace jaot::gc {

/// What compiled code does inline. Null if that is not enough. It needs an Uninterrupted scope.
inline abi::Object *takeFromRun(abi::Runs &runs, const abi::ClassRecord &type, size_t cellSize) {
  if (cellSize > abi::maxInlineSize || type.flags & (abi::CanBeUnloaded | abi::IsReference))
    return nullptr;
  abi::Run &run = runs.inlined[cellSize / sizeof(void *)][(type.flags & abi::HasReferences) != 0];
  if (run.cursor >= run.limit)
    return nullptr;
  auto *object = reinterpret_cast<abi::Object *>(std::exchange(run.cursor, run.cursor + cellSize));
  object->classRef = addressOf(&type);
  return object;
}

inline abi::Object *takeInstanceFromRun(abi::Runs &runs, const abi::ClassRecord &type) {
  return takeFromRun(runs, type, abi::cellSizeFor(type.size, /*hasFineSizes=*/true));
}

inline abi::Object *takeArrayFromRun(abi::Runs &runs, const abi::ClassRecord &type,
                                     int32_t length) {
  size_t bytes = sizeof(abi::Array) + size_t{type.size} * length;
  abi::Object *array = takeFromRun(runs, type, abi::cellSizeFor(bytes, /*hasFineSizes=*/false));
  if (array)
    asArray(*array).length = length;
  return array;
}

/// A thread that gets the object through a race must find it whole.
inline abi::Object *published(abi::Object *object) {
  std::atomic_thread_fence(std::memory_order_release);
  return object;
}

} // namespace jaot::gc

extern "C" {

jaot::abi::Object *jaot_new_instance(jaot::abi::Thread *thread, const jaot::abi::ClassRecord *type);

jaot::abi::Object *jaot_new_array(jaot::abi::Thread *thread, const jaot::abi::ClassRecord *type,
                                  int32_t length);

/// A FrozenStack with room for that many bytes of frames.
jaot::abi::Object *jaot_new_frozen_stack(jaot::abi::Thread *thread,
                                         const jaot::abi::ClassRecord *longArray, int32_t capacity);
}

#endif
