#include "gc/generational/Marker.h"

#include "gc/Cards.h"
#include "gc/FrozenStacks.h"
#include "gc/MortalObjects.h"
#include "gc/References.h"
#include "system/Mutex.h"

#include <algorithm>

namespace jaot::gc {
namespace {

constinit Mutex mortalMutex;

/// Has copies of what the inner loop reads, so that they stay in registers.
class Scanner {
public:
  explicit Scanner(Marker &marker)
      : marker(marker), base(heap.base), extent(heap.extent),
        done(marker.marking == Marking::Young ? heap.old : heap.traced) {}

  [[gnu::always_inline]] void visit(void *word) {
    size_t offset = reinterpret_cast<uintptr_t>(word) - reinterpret_cast<uintptr_t>(base);
    if (offset >= extent) {
      if (marker.seeksMortals && word && isInMortalArea(word)) [[unlikely]]
        visitMortal(markMortal, word);
    } else if (!done.test(offset)) {
      markUnmarked(offset);
    }
  }

  void scanWords(const char *from, const char *end) {
    for (; from < end; from += sizeof(void *))
      visit(__atomic_load_n(reinterpret_cast<void *const *>(from), __ATOMIC_RELAXED));
  }

  [[gnu::always_inline]] void scan(Work item) {
    char *from = item.begin, *end = from + item.bytes;
    if (item.shape == Work::Card)
      return scanCard(from);
    if (item.shape == Work::Object) {
      // A thread may have stopped before it wrote the header.
      abi::ClassRef type = reinterpret_cast<abi::Object *>(from)->classRef;
      uint32_t flags = type ? atAddress<abi::ClassRecord>(type)->flags : abi::HasReferences;
      if ((flags & (abi::HasReferences | abi::IsReference)) != abi::HasReferences) [[unlikely]]
        return scanUnusual(from, end, flags);
      from += sizeof(abi::Object);
    }
    // Halves, so that another marker can take a large share.
    constexpr ptrdiff_t largestPiece = 1024;
    while (end - from > largestPiece) [[unlikely]] {
      char *middle = from + (end - from) / 2 / sizeof(void *) * sizeof(void *);
      marker.work.push({middle, size_t(end - middle), Work::Piece});
      end = middle;
    }
    [[clang::always_inline]] scanWords(from, end);
  }

  /// A Reference, or the frames of a virtual thread. Those are a long[] to Java.
  [[gnu::noinline]] void scanUnusual(char *object, char *end, uint32_t flags) {
    if (!(flags & abi::IsReference))
      return scanFrames(reinterpret_cast<FrozenStack *>(object)->words());
    if (!isWeak(flags))
      return scanWords(object + sizeof(abi::Object), end);
    char *referent = reinterpret_cast<char *>(&referentOf(object));
    scanWords(object + sizeof(abi::Object), referent);
    scanWords(referent + sizeof(void *), end);
    passOverReferent(object);
  }

  /// Unlike a field, a word of a frame may point into the middle of an object.
  void scanFrames(std::span<void *> words) {
    for (void *word : words)
      if (void *object = collector::findObject(word))
        visit(object);
      else if (marker.seeksMortals && isInMortalArea(word))
        visitMortal(markMortalAround, word);
  }

private:
  /// Most stores to old objects are of other old objects, and this needs no branch for each word.
  bool refersToUnmarked(const char *card) const {
    bool isFound = false;
    const bool isDuringTrace = marker.marking != Marking::Young;
    for (uintptr_t word : std::span(reinterpret_cast<const uintptr_t *>(card), cardSize / 8)) {
      size_t offset = word - reinterpret_cast<uintptr_t>(base);
      offset = offset < extent ? offset : 0;
      // The table of pages stays in the cache, unlike the marks.
      offset &= -size_t{heap.isYoung[offset / pageSize] || isDuringTrace};
      isFound |= int{offset != 0} & int{!done.test(offset)};
    }
    return isFound;
  }

  [[gnu::noinline]] void scanCard(char *card) {
    const Span &span = heap.spanAt(heap.offsetOf(card));
    if (!span.holdsFrames && !refersToUnmarked(card))
      return;
    char *end = card + cardSize;
    size_t index = cellIndexAt(span, std::max(heap.offsetOf(card), cellsOf(span)));
    for (; index < span.cellCount; ++index) {
      char *cell = base + cellsOf(span) + index * span.cellSize;
      if (cell >= end)
        break;
      if (!heap.old.test(heap.offsetOf(cell)))
        continue;
      Contents contents = collector::contentsOf(cell);
      void **first = std::max(contents.words.data(), reinterpret_cast<void **>(card));
      void **last = std::min(std::to_address(contents.words.end()), reinterpret_cast<void **>(end));
      if (contents.kind == Kind::Reference)
        scanUnusual(cell, cell + span.cellSize,
                    classOf(*reinterpret_cast<abi::Object *>(cell)).flags);
      else if (contents.kind == Kind::Frames && first < last)
        scanFrames({first, last});
      else
        scanWords(reinterpret_cast<char *>(first), reinterpret_cast<char *>(last));
    }
  }

  [[gnu::noinline]] static void visitMortal(void (*mark)(void *), void *word) {
    MutexLock lock(mortalMutex);
    mark(word);
  }

  /// False if another marker was first.
  bool set(Bitmap bitmap, size_t offset) const {
    uint64_t &word = bitmap.words[Bitmap::wordOf(offset)];
    uint64_t bit = Bitmap::bitOf(offset);
    if (marker.isOneOfSeveral)
      return !(__atomic_fetch_or(&word, bit, __ATOMIC_RELAXED) & bit);
    word |= bit;
    return true;
  }

  [[gnu::always_inline]] void markUnmarked(size_t offset) {
    Marking marking = marker.marking;
    bool isOld = marking != Marking::Young && heap.old.test(offset);
    // Beside the program, only the span of an old object is sure to stay as it is.
    if (marking == Marking::Old && !isOld)
      return;
    const Span &span = heap.spanAt(offset);
    size_t index = cellIndexAt(span, offset);
    if (index >= (isOld ? span.cellCount : span.handedOut) ||
        cellsOf(span) + index * span.cellSize != offset || !set(done, offset))
      return;
    marker.markedBytes += span.cellSize;
    WorkList<Work> *list = &marker.work;
    if (marking == Marking::YoungDuringTrace) [[unlikely]] {
      if (isOld)
        list = &marker.leftForTrace;
      else
        set(heap.old, offset);
    }
    if (span.isScanned)
      list->push({base + offset, span.cellSize, Work::Object});
  }

  void passOverReferent(void *reference) {
    void *referent = referentOf(reference);
    size_t offset = heap.offsetOf(referent);
    if (offset >= extent ? !marker.seeksMortals || !referent : done.test(offset))
      return;
    bool isDuringTrace = marker.marking == Marking::YoungDuringTrace;
    // The trace may not have reached a Reference that a card has led to.
    if (isDuringTrace)
      visit(reference);
    if (marker.marking == Marking::Old || (isDuringTrace && heap.old.test(offset)))
      marker.postponed.push(reference);
    else
      discoverReference(reference);
  }

  Marker &marker;
  char *const base;
  const size_t extent;
  /// The marks that say that nothing is left to do for an object.
  const Bitmap done;
};

} // namespace

void Marker::mark(std::span<void *const> words) {
  Scanner(*this).scanWords(reinterpret_cast<const char *>(words.data()),
                           reinterpret_cast<const char *>(words.data() + words.size()));
}

/// New objects dirty most cards, and a few survivors make most spans partly old.
static bool overlapsOldObject(const Span &span, size_t card) {
  constexpr uint64_t granules = (uint64_t{1} << cardSize / abi::granuleSize) - 1;
  if (heap.old.words[Bitmap::wordOf(card)] & granules * Bitmap::bitOf(card))
    return true;
  size_t index = cellIndexAt(span, card);
  return index < span.cellCount && heap.old.test(cellsOf(span) + index * span.cellSize);
}

void Marker::addDirtyCard(char *card) {
  const Span &span = heap.spanAt(heap.offsetOf(card));
  if (span.isScanned && span.oldCells != 0 && overlapsOldObject(span, heap.offsetOf(card)))
    work.push({card, cardSize, Work::Card});
}

bool Marker::scan(size_t items) {
  Scanner scanner(*this);
  // An object waits here while its memory is fetched.
  constexpr size_t depth = 8;
  Work waiting[depth];
  for (size_t head = 0, tail = 0;;) {
    for (; tail - head < depth && items != 0 && !work.isEmpty(); ++tail, --items) {
      Work item = waiting[tail % depth] = work.pop();
      __builtin_prefetch(item.begin);
      for (size_t line = cacheLine; line < std::min(size_t{item.bytes}, cardSize);
           line += cacheLine)
        __builtin_prefetch(item.begin + line);
    }
    if (head == tail)
      return !work.isEmpty();
    scanner.scan(waiting[head++ % depth]);
  }
}

namespace collector {

void *findObject(const void *address) {
  size_t offset = heap.offsetOf(address);
  if (offset >= heap.extent)
    return nullptr;
  const Span &span = heap.spanAt(offset);
  size_t index = cellIndexAt(span, offset);
  size_t start = cellsOf(span) + index * span.cellSize;
  if (index >= span.cellCount || start >= heap.extent)
    return nullptr;
  return index < span.handedOut || heap.old.test(start) ? heap.base + start : nullptr;
}

Contents contentsOf(void *object) {
  const Span &span = heap.spanAt(heap.offsetOf(object));
  if (!span.isScanned)
    return {{}, Kind::PointerFree};
  const auto &header = *static_cast<abi::Object *>(object);
  uint32_t flags = header.classRef ? classOf(header).flags : abi::HasReferences;
  if (!(flags & abi::HasReferences))
    return {static_cast<FrozenStack *>(object)->words(), Kind::Frames};
  return {{static_cast<void **>(object), span.cellSize / sizeof(void *)},
          flags & abi::IsReference ? Kind::Reference : Kind::Scanned};
}

} // namespace collector
} // namespace jaot::gc
