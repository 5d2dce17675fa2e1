#include "gc/boehm/Kinds.h"

#include "gc/FrozenStacks.h"
#include "gc/References.h"

namespace jaot::gc {
namespace {

int boehmKinds[4];

GC_ms_entry *markReference(GC_word *object, GC_ms_entry *top, GC_ms_entry *limit,
                           GC_word /*unused*/) {
  void **skipped = weakWordOf(object, Kind::Reference);
  if (skipped)
    discoverReference(object);
  void **word = reinterpret_cast<void **>(object);
  for (void **end = word + wordsIn(GC_size(object)); word != end; ++word)
    if (word != skipped)
      top = GC_MARK_AND_PUSH(*word, top, limit, word);
  return top;
}

/// Unlike a field, a word of a frame may point into the middle of an object.
GC_ms_entry *markFrames(GC_word *object, GC_ms_entry *top, GC_ms_entry *limit, GC_word /*unused*/) {
  for (void *&word : reinterpret_cast<FrozenStack *>(object)->words())
    if (void *base = collector::findObject(word))
      top = GC_mark_and_push(base, top, limit, &word);
  return top;
}

int newKind(GC_word descriptor) {
  return GC_new_kind(GC_new_free_list(), descriptor, /*add size=*/0, /*clear=*/1);
}

} // namespace

void initializeKinds() {
  boehmKinds[int(Kind::PointerFree)] = newKind(GC_DS_LENGTH);
  boehmKinds[int(Kind::Scanned)] = GC_I_NORMAL;
  boehmKinds[int(Kind::Reference)] = newKind(GC_MAKE_PROC(GC_new_proc(markReference), 0));
  boehmKinds[int(Kind::Frames)] = newKind(GC_MAKE_PROC(GC_new_proc(markFrames), 0));
}

int boehmKindOf(Kind kind) { return boehmKinds[int(kind)]; }

/// A free cell has no class, but no referent either.
void **weakWordOf(void *object, Kind kind) {
  bool skips = kind == Kind::Reference && referentOf(object) &&
               isWeak(classOf(*static_cast<abi::Object *>(object)).flags);
  return skips ? &referentOf(object) : nullptr;
}

Contents collector::contentsOf(void *object) {
  size_t size;
  int kind = GC_get_kind_and_size(object, &size);
  if (isPointerFree(kind))
    return {{}, Kind::PointerFree};
  if (kind == boehmKindOf(Kind::Frames))
    return {static_cast<FrozenStack *>(object)->words(), Kind::Frames};
  return {{static_cast<void **>(object), wordsIn(size)},
          kind == boehmKindOf(Kind::Reference) ? Kind::Reference : Kind::Scanned};
}

} // namespace jaot::gc
