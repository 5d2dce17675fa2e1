#include "gc/LateMarker.h"

#include "gc/Boehm.h"
#include "gc/MortalObjects.h"

namespace jaot::gc {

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
    bytes += GC_size(object);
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
