#include "gc/FrozenStacks.h"

#include "gc/Boehm.h"

namespace jaot::gc {
namespace {

pthread_once_t kindCreation = PTHREAD_ONCE_INIT;

/// Unlike a field, a word of a frame may point into the middle of an object.
GC_ms_entry *markFrames(GC_word *object, GC_ms_entry *top, GC_ms_entry *limit, GC_word /*unused*/) {
  auto &stack = *reinterpret_cast<FrozenStack *>(object);
  void **word = reinterpret_cast<void **>(stack.frames());
  for (void **end = word + wordsIn(stack.size); word != end; ++word) {
    if (*word < GC_least_plausible_heap_addr || *word > GC_greatest_plausible_heap_addr)
      continue;
    if (void *base = GC_base(*word))
      top = GC_mark_and_push(base, top, limit, word);
  }
  return top;
}

void createKind() {
  frozenStackKind = GC_new_kind(GC_new_free_list(), GC_MAKE_PROC(GC_new_proc(markFrames), 0),
                                /*add size=*/0, /*clear=*/1);
}

} // namespace

void prepareFrozenStackKind() { pthread_once(&kindCreation, createKind); }

} // namespace jaot::gc
