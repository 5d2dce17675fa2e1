#include "gc/generational/Marker.h"

#include "gc/Cards.h"
#include "gc/FrozenStacks.h"
#include "gc/MortalObjects.h"
#include "gc/References.h"
#include "system/Mutex.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace jaot::gc {
namespace {

constinit Mutex mortalMutex;

/// A bit for each granule of the card.
uint64_t oldMarksIn(size_t card) {
  constexpr uint64_t granules = (uint64_t{1} << cardSize / abi::granuleSize) - 1;
  return __atomic_load_n(&heap.old.words[Bitmap::wordOf(card)], __ATOMIC_RELAXED) >>
             card / abi::granuleSize % 64 &
         granules;
}

/// Whether a word is null, and whether its object is marked, are too random for the processor to
/// predict. So the words gather in a batch, and loops without branches sift out those that need
/// work.
class Scanner {
public:
  explicit Scanner(Marker &marker)
      : marker(marker), base(heap.base), extent(heap.extent),
        done(marker.marking == Marking::Young ? heap.old : heap.traced) {}

  void visit(void *word) {
    scanWords(reinterpret_cast<const char *>(&word), reinterpret_cast<const char *>(&word + 1));
  }

  /// For at most `largestPiece` bytes.
  [[gnu::always_inline]] void scanPiece(const char *from, const char *end) {
    if (marker.seeksMortals) [[unlikely]]
      seekMortals(from, end);
    const uintptr_t start = reinterpret_cast<uintptr_t>(base), size = extent;
    size_t *next = batch + batchCount;
#pragma clang loop unroll(disable)
    for (; from < end; from += sizeof(void *)) {
      size_t offset = wordAt(from) - start;
      *next = offset;
      next += offset < size;
    }
    batchCount = next - batch;
    if (batchCount >= batchSize)
      markBatch();
  }

  void scanWords(const char *from, const char *end) {
    for (; from < end; from += largestPiece)
      scanPiece(from, std::min(end, from + largestPiece));
  }

  [[gnu::noinline]] void markBatch() {
    const Bitmap marks = done;
    size_t unmarked = 0;
    for (size_t offset : std::span(batch, std::exchange(batchCount, 0))) {
      batch[unmarked] = offset;
      unmarked += !marks.test(offset);
    }
    for (size_t offset : std::span(batch, unmarked))
      markUnmarked(offset);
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
    while (end - from > largestPiece) [[unlikely]] {
      char *middle = from + (end - from) / 2 / sizeof(void *) * sizeof(void *);
      marker.work.push({middle, size_t(end - middle), Work::Piece});
      end = middle;
    }
    scanPiece(from, end);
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
  static constexpr ptrdiff_t largestPiece = 1024;
  static constexpr size_t batchSize = 64, wordsInCard = cardSize / sizeof(void *);

  static uintptr_t wordAt(const char *address) {
    return __atomic_load_n(reinterpret_cast<const uintptr_t *>(address), __ATOMIC_RELAXED);
  }

  [[gnu::noinline]] static void seekMortals(const char *from, const char *end) {
    for (; from < end; from += sizeof(void *))
      if (auto *word = reinterpret_cast<void *>(wordAt(from)); word && isInMortalArea(word))
        visitMortal(markMortal, word);
  }

  /// A bit for each word that may need work. Most stores to old objects are of other old objects.
  uint32_t findUnmarked(const char *card) const {
    static_assert(wordsInCard == 32);
    const uintptr_t start = reinterpret_cast<uintptr_t>(base), size = extent;
    uint8_t places[wordsInCard];
    size_t count = 0;
    for (size_t i = 0; i < wordsInCard; ++i) {
      places[count] = i;
      count += wordAt(card + i * sizeof(void *)) - start < size;
    }
    // The table of pages stays in the cache, unlike the marks.
    if (marker.marking == Marking::Young)
      for (const bool *isYoung = heap.isYoung;
           uint8_t i : std::span(places, std::exchange(count, 0))) {
        places[count] = i;
        count += isYoung[(wordAt(card + i * sizeof(void *)) - start) / pageSize];
      }
    uint32_t found = 0;
    for (uint8_t i : std::span(places, count))
      found |= uint32_t{!done.test(wordAt(card + i * sizeof(void *)) - start)} << i;
    return found;
  }

  [[gnu::noinline]] void scanCard(char *card) {
    const Span &span = heap.spanAt(heap.offsetOf(card));
    if (span.holdsFrames || span.handedOut != 0)
      return scanOldCells(span, card);
    for (uint32_t words = findUnmarked(card); words != 0; words &= words - 1) {
      char *word = card + std::countr_zero(words) * sizeof(void *);
      size_t index = cellIndexAt(span, heap.offsetOf(word));
      char *cell = base + cellsOf(span) + index * span.cellSize;
      if (index >= span.cellCount || !done.test(heap.offsetOf(cell)))
        continue;
      const auto &object = *reinterpret_cast<abi::Object *>(cell);
      uint32_t flags = object.classRef ? classOf(object).flags : 0;
      if (flags & abi::IsReference && isWeak(flags) &&
          word == reinterpret_cast<char *>(&referentOf(cell)))
        passOverReferent(cell);
      else
        scanPiece(word, word + sizeof(void *));
    }
  }

  /// New objects have dirtied most cards of such a span, and few of its words are of old ones.
  void scanOldCells(const Span &span, char *card) {
    size_t start = heap.offsetOf(card);
    auto scanCell = [&](size_t index) {
      char *cell = base + cellsOf(span) + index * span.cellSize, *end = cell + span.cellSize;
      if (!done.test(heap.offsetOf(cell)))
        return;
      abi::ClassRef type = reinterpret_cast<abi::Object *>(cell)->classRef;
      uint32_t flags = type ? atAddress<abi::ClassRecord>(type)->flags : abi::HasReferences;
      if (flags & abi::IsReference)
        return scanUnusual(cell, end, flags);
      if (flags & abi::HasReferences)
        return scanPiece(std::max(cell + sizeof(abi::Object), card),
                         std::min(end, card + cardSize));
      std::span<void *> words = reinterpret_cast<FrozenStack *>(cell)->words();
      void **first = std::max(words.data(), reinterpret_cast<void **>(card));
      void **last =
          std::min(std::to_address(words.end()), reinterpret_cast<void **>(card + cardSize));
      if (first < last)
        scanFrames({first, last});
    };
    if (size_t index = cellIndexAt(span, start); index < span.cellCount)
      if (size_t cell = cellsOf(span) + index * span.cellSize; cell < start && heap.old.test(cell))
        scanCell(index);
    for (uint64_t marks = oldMarksIn(start); marks != 0; marks &= marks - 1)
      // The object starts in one of the two words of that granule.
      scanCell(
          cellIndexAt(span, start + std::countr_zero(marks) * abi::granuleSize + sizeof(void *)));
  }

  [[gnu::noinline]] static void visitMortal(void (*mark)(void *), void *word) {
    MutexLock lock(mortalMutex);
    mark(word);
  }

  /// False if it was set already, by another marker or for another word of the batch.
  bool set(Bitmap bitmap, size_t offset) const {
    uint64_t &word = bitmap.words[Bitmap::wordOf(offset)];
    uint64_t bit = Bitmap::bitOf(offset);
    if (marker.isOneOfSeveral)
      return !(__atomic_fetch_or(&word, bit, __ATOMIC_RELAXED) & bit);
    return !(std::exchange(word, word | bit) & bit);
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
    // During a trace, a young referent may yet become old without being traced.
    bool isDuringTrace = marker.marking == Marking::YoungDuringTrace;
    if (isDuringTrace || marker.marking == Marking::Old)
      marker.postponed.push(reference);
    if (isDuringTrace ? !heap.old.test(offset) : marker.marking != Marking::Old)
      discoverReference(reference);
  }

  Marker &marker;
  char *const base;
  const size_t extent;
  /// The marks that say that nothing is left to do for an object.
  const Bitmap done;
  /// Offsets in the heap.
  size_t batch[batchSize + largestPiece / sizeof(void *)];
  size_t batchCount = 0;
};

} // namespace

void Marker::mark(std::span<void *const> words) {
  Scanner scanner(*this);
  scanner.scanWords(reinterpret_cast<const char *>(words.data()),
                    reinterpret_cast<const char *>(words.data() + words.size()));
  scanner.markBatch();
}

/// New objects dirty most cards, and a few survivors make most spans partly old.
static bool overlapsOldObject(const Span &span, size_t card) {
  if (oldMarksIn(card) != 0)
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
    if (head != tail) {
      scanner.scan(waiting[head++ % depth]);
      continue;
    }
    scanner.markBatch();
    if (items == 0 || work.isEmpty())
      return !work.isEmpty();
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
