#include "gc/LateMarker.h"

#include "gc/Boehm.h"
#include "gc/FrozenStacks.h"
#include "gc/Heap.h"
#include "gc/MortalObjects.h"
#include "gc/References.h"

namespace jaot::gc {

Contents contentsOf(void *object) {
  size_t size;
  int kind = GC_get_kind_and_size(object, &size);
  if (isPointerFree(kind))
    return {};
  if (kind == frozenStackKind) {
    auto &stack = *static_cast<FrozenStack *>(object);
    return {{reinterpret_cast<void **>(stack.frames()), wordsIn(stack.size)}, nullptr, true};
  }
  return {{static_cast<void **>(object), wordsIn(size)}, skippedWordOf(object, kind)};
}

LateMarker::LateMarker() : pending(GC_get_heap_size() / abi::granuleSize * sizeof(void *)) {}

void LateMarker::mark(void *address) {
  if (!address)
    return;
  bool isPlausible =
      address >= GC_least_plausible_heap_addr && address <= GC_greatest_plausible_heap_addr;
  void *object = isPlausible ? GC_base(address) : nullptr;
  if (!object) {
    markMortal(address);
  } else if (!GC_is_marked(object)) {
    GC_set_mark_bit(object);
    pending.push(object);
  }
}

void LateMarker::follow(const Contents &contents) {
  for (void *&word : contents.words) {
    if (&word != contents.skipped)
      mark(word);
    if (contents.areFrames)
      markMortalAround(word);
  }
}

void LateMarker::finish() {
  for (;;) {
    if (void *object = pending.pop())
      follow(contentsOf(object));
    else if (std::span<void *> fields = takeMarkedMortal(); !fields.empty())
      follow({fields});
    else
      return;
  }
}

} // namespace jaot::gc
