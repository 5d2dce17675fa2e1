#include "gc/boehm/LateMarker.h"

#include "gc/MortalObjects.h"
#include "gc/References.h"
#include "gc/WorkList.h"
#include "gc/boehm/Kinds.h"

#include <algorithm>
#include <utility>

namespace jaot::gc {
namespace {

constinit WorkList<void *> pending;
size_t markedBytes;

/// Returns whether it has passed over a referent.
bool follow(void *object, void (*mark)(void *)) {
  Contents contents = collector::contentsOf(object);
  void **skipped = weakWordOf(object, contents.kind);
  for (void *&word : contents.words) {
    if (&word != skipped)
      mark(word);
    if (contents.kind == Kind::Frames)
      markMortalAround(word);
  }
  return skipped;
}

} // namespace

void markLate(void *address) {
  void *object = collector::findObject(address);
  if (!object) {
    markMortal(address);
  } else if (!GC_is_marked(object)) {
    GC_set_mark_bit(object);
    markedBytes += GC_size(object);
    pending.push(object);
  }
}

void markMortalsHeldByHeap() {
  struct Block {
    uintptr_t number = 0;
    bool isPointerFree = false;
  } last;
  GC_enumerate_reachable_objects_inner(
      [](void *object, size_t size, void *argument) {
        // The objects of a block have one kind, and few point into the mortal areas at all.
        auto &block = *static_cast<Block *>(argument);
        if (uintptr_t own = reinterpret_cast<uintptr_t>(object) / blockSize; own != block.number)
          block = {own, isPointerFree(GC_get_kind_and_size(object, nullptr))};
        if (!block.isPointerFree &&
            std::ranges::any_of(std::span(static_cast<void **>(object), wordsIn(size)),
                                isInMortalArea))
          follow(object, markMortal);
      },
      &last);
}

size_t finishLateMarking() {
  for (;;) {
    if (!pending.isEmpty()) {
      if (void *object = pending.pop(); follow(object, markLate))
        discoverReference(object);
    } else if (std::span<void *> fields = takeMarkedMortal(); !fields.empty()) {
      std::ranges::for_each(fields, markLate);
    } else {
      pending.shrink();
      return std::exchange(markedBytes, 0);
    }
  }
}

} // namespace jaot::gc
