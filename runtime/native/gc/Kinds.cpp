#include "gc/Kinds.h"

#include "gc/FrozenStacks.h"

namespace jaot::gc {
namespace {

/// The word of a Reference that marking does not follow, or null.
void **skippedWord(void *reference, bool isSoft) {
  return isSoft && softClearingRequests == 0 ? nullptr : &referentOf(reference);
}

GC_ms_entry *markReference(GC_word *object, GC_ms_entry *top, GC_ms_entry *limit, GC_word isSoft) {
  void **skipped = skippedWord(object, isSoft);
  void **word = reinterpret_cast<void **>(object);
  for (void **end = word + wordsIn(GC_size(object)); word != end; ++word)
    if (word != skipped)
      top = GC_MARK_AND_PUSH(*word, top, limit, word);
  return top;
}

int createReferenceKind(unsigned markProcedure, bool isSoft) {
  return GC_new_kind(GC_new_free_list(), GC_MAKE_PROC(markProcedure, isSoft), /*add size=*/0,
                     /*clear=*/1);
}

} // namespace

void initializeKinds() {
  pointerFreeKind = GC_new_kind(GC_new_free_list(), GC_DS_LENGTH, /*add size=*/0, /*clear=*/1);
  unsigned markProcedure = GC_new_proc(markReference);
  weakKind = createReferenceKind(markProcedure, false);
  softKind = createReferenceKind(markProcedure, true);
}

Contents contentsOf(void *object) {
  size_t size;
  int kind = GC_get_kind_and_size(object, &size);
  if (isPointerFree(kind))
    return {};
  if (kind == frozenStackKind) {
    auto &stack = *static_cast<FrozenStack *>(object);
    return {{reinterpret_cast<void **>(stack.frames()), wordsIn(stack.size)}, nullptr, true};
  }
  bool isReference = kind == weakKind || kind == softKind;
  return {{static_cast<void **>(object), wordsIn(size)},
          isReference ? skippedWord(object, kind == softKind) : nullptr};
}

} // namespace jaot::gc
