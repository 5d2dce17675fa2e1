// Object.clone, and the common case of System.arraycopy.

#include "gc/Allocation.h"
#include "gc/Cards.h"
#include "gc/Mutators.h"

#include <cstring>

namespace jaot {

/// As memmove, but a racing thread never sees half of a reference.
static void moveWords(void *to, const void *from, size_t count) {
  // Volatile, or the compiler would turn the loops back into memmove.
  using Word [[gnu::may_alias]] = volatile uintptr_t;
  using Pair [[gnu::vector_size(16), gnu::aligned(8), gnu::may_alias]] = uintptr_t;
  auto *target = static_cast<Word *>(to);
  auto *source = static_cast<const Word *>(from);
  auto movePair = [&](size_t i) {
    *reinterpret_cast<volatile Pair *>(target + i) =
        *reinterpret_cast<const volatile Pair *>(source + i);
  };
  if (target < source) {
    for (size_t i = 0; i + 2 <= count; i += 2)
      movePair(i);
    if (count % 2)
      target[count - 1] = source[count - 1];
  } else {
    for (size_t i = count; i >= 2; i -= 2)
      movePair(i - 2);
    if (count % 2)
      target[0] = source[0];
  }
}

static void moveReferences(void *to, const void *from, size_t count) {
  // The source may be overwritten before the cards are dirty.
  gc::Uninterrupted scope;
  moveWords(to, from, count);
  gc::dirtyCards(to, count * sizeof(void *));
}

[[gnu::noinline]] static abi::Object *cloneSlowly(abi::Thread *thread, abi::Object *original) {
  const abi::ClassRecord &type = classOf(*original);
  abi::Object *copy = type.flags & abi::IsArray
                          ? jaot_new_array(thread, &type, asArray(*original).length)
                          : jaot_new_instance(thread, &type);
  if (!copy)
    return nullptr;
  size_t bodySize = sizeOf(*original) - sizeof(abi::Object);
  if (type.flags & abi::HasReferences)
    moveReferences(copy + 1, original + 1, (bodySize + sizeof(void *) - 1) / sizeof(void *));
  else
    memcpy(copy + 1, original + 1, bodySize);
  return gc::published(copy);
}

/// Returns null if the heap is full.
extern "C" abi::Object *jaot_clone(abi::Thread *thread, abi::Object *original) {
  const abi::ClassRecord &type = classOf(*original);
  // No collection makes the copy old before it is filled, so it needs no cards.
  if (gc::Uninterrupted scope;
      abi::Object *copy = type.flags & abi::IsArray
                              ? gc::takeArrayFromRun(*thread->runs, type, asArray(*original).length)
                              : gc::takeInstanceFromRun(*thread->runs, type)) {
    moveWords(copy + 1, original + 1, (sizeOf(*original) - 1) / sizeof(void *));
    return gc::published(copy);
  }
  [[clang::musttail]] return cloneSlowly(thread, original);
}

extern "C" bool jaot_try_array_copy(abi::Object *source, int32_t sourceIndex, abi::Object *target,
                                    int32_t targetIndex, int32_t length) {
  if (!source || !target)
    return false;
  const abi::ClassRecord &type = classOf(*target);
  if (!(type.flags & abi::IsArray))
    return false;
  if (source->classRef != target->classRef && !jaot_is_subtype(&classOf(*source), &type))
    return false;
  abi::Array &from = asArray(*source);
  abi::Array &to = asArray(*target);
  if ((sourceIndex | targetIndex | length) < 0 || length > from.length - sourceIndex ||
      length > to.length - targetIndex)
    return false;

  size_t size = type.size;
  char *destination = elementsOf(to) + size * targetIndex;
  const char *origin = elementsOf(from) + size * sourceIndex;
  if (type.flags & abi::HasReferences)
    moveReferences(destination, origin, length);
  else
    memmove(destination, origin, size * length);
  return true;
}

} // namespace jaot
