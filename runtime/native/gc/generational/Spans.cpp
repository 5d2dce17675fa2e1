// A thread gets a segment: some cells of a span, side by side. It zeroes the free ones, and then
// takes each gap between old objects as a run. So no sweep ever touches a cell.

#include "gc/generational/Spans.h"

#include "gc/Collection.h"
#include "gc/SupplyList.h"
#include "gc/generational/SizeClasses.h"

#include <atomic>
#include <cstring>
#include <utility>

namespace jaot::gc {
namespace {

/// Describes a run that a thread has yet to enter. It lies in the second word of the run, since the
/// first must read as an empty header.
struct Link {
  static Link &of(char *run) { return *reinterpret_cast<Link *>(run + sizeof(abi::Object)); }

  // Volatile, since one load of both would have to wait until the segment's zeroes are written.
  volatile uint32_t bytes;
  /// One more than the words from the end of this run to the next, or zero for the last.
  volatile uint32_t gap;
};

struct Supply {
  abi::Run &run(size_t sizeClass, bool isScanned) {
    return sizeClass < inlineClassCount ? runs.inlined[sizeClass][isScanned]
                                        : largerRuns[sizeClass - inlineClassCount][isScanned];
  }

  abi::Runs runs;
  abi::Run largerRuns[cellSizes.size() - inlineClassCount][2];
  /// Where the next run of each segment starts, as a Link has it.
  uint32_t gaps[cellSizes.size()][2];
  /// The span that resupply has just given cells of, which takeCell has yet to prepare.
  Span *fresh;
  size_t freshCells;
  /// A busy thread gets larger segments. This halves at each collection.
  size_t recentBytes;
  bool isInUse;
  Supply *next;
};

/// The spans of one size and kind that have free cells.
struct Stock {
  Span *current;
  uint32_t firstWithRoom;
  /// A program that makes few objects of a size needs little memory for them.
  uint32_t spansMade;
};

constinit SupplyList<Supply> supplies;
Stock stocks[cellSizes.size()][2];
/// The list of the spans that threads have had cells of since the last collection.
uint32_t firstYoung;
size_t oldBytes, youngBytes;
uint32_t spansMade;
uint8_t sweepCount;

void link(Span &span, uint32_t &first) { span.next = std::exchange(first, span.first); }

void noteYoung(Span &span) {
  link(span, firstYoung);
  std::fill_n(heap.isYoung + span.first, span.pageCount, true);
}

Span *newSpan(size_t pages, size_t cellSize, size_t offset, bool isScanned) {
  Span *span = allocatePages(pages);
  if (!span)
    return nullptr;
  span->cellSize = cellSize;
  span->offset = offset;
  span->isScanned = isScanned;
  span->salt = ++spansMade;
  return span;
}

bool supplyLarge(Supply &supply, size_t bytes, bool isScanned) {
  size_t pages = (alignedOffset + bytes + pageSize - 1) / pageSize;
  // So that rows of one length don't all fall in the same sets of the cache.
  constexpr size_t step = 4 * cacheLine;
  size_t choices = std::min((pages * pageSize - alignedOffset - bytes) / step + 1, size_t{8});
  Span *span = newSpan(pages, bytes, alignedOffset + spansMade % choices * step, isScanned);
  if (!span)
    return false;
  span->cellCount = span->handedOut = 1;
  noteYoung(*span);
  youngBytes += bytes;
  supply.fresh = span;
  return true;
}

Span *nextSpan(size_t sizeClass, bool isScanned) {
  Stock &stock = stocks[sizeClass][isScanned];
  if (stock.firstWithRoom != 0) {
    Span &span = heap.spans[stock.firstWithRoom];
    stock.firstWithRoom = span.next;
    return &span;
  }
  size_t cellSize = cellSizes[sizeClass], offset = offsetFor(cellSize);
  size_t fewest = (offset + cellSize + pageSize - 1) / pageSize;
  size_t pages = ++stock.spansMade <= 4 || (arePagesScarce() && cellSize < leastAlignedSize)
                     ? fewest
                     : pagesFor(cellSize);
  Span *span = newSpan(pages, cellSize, offset, isScanned);
  if (!span)
    return nullptr;
  span->reciprocal = UINT32_MAX / cellSize + 1;
  span->cellCount = (pages * pageSize - offset) / cellSize;
  span->sizeClass = sizeClass;
  return span;
}

/// Zeroes the gaps between the old objects of a segment, and links them.
class SegmentPreparer {
public:
  SegmentPreparer(Span &span, char *start, uint32_t &firstGap)
      : span(span), previousEnd(start), previousGap(&firstGap),
        changesSalts(span.oldCells != 0 &&
                     std::atomic_ref(span.isHashed).load(std::memory_order_relaxed)) {}

  void prepare(size_t cells) {
    const size_t size = span.cellSize, first = heap.offsetOf(previousEnd),
                 end = first + cells * size;
    constexpr size_t wordSpan = 64 * abi::granuleSize;
    size_t free = first;
    uint64_t passed = Bitmap::bitOf(first) - 1;
    for (size_t word = first - first % wordSpan; span.oldCells != 0 && word < end; word += wordSpan)
      for (uint64_t marks = heap.old.words[Bitmap::wordOf(word)] & ~std::exchange(passed, 0); marks;
           marks &= marks - 1) {
        // The object starts in one of the two words of that granule.
        size_t inside = word + std::countr_zero(marks) * abi::granuleSize + sizeof(void *);
        size_t object = cellsOf(span) + cellIndexAt(span, inside) * size;
        if (object >= end)
          break;
        if (object != free)
          addRun(free, object);
        free = object + size;
      }
    if (free != end)
      addRun(free, end);
  }

private:
  void addRun(size_t from, size_t end) {
    if (!span.isZero)
      memset(heap.base + from, 0, end - from);
    if (changesSalts)
      memset(heap.salts + from / abi::granuleSize, sweepCount,
             end / abi::granuleSize - from / abi::granuleSize);
    for (size_t bytes = stressInterval ? span.cellSize : end - from; from != end; from += bytes) {
      char *run = heap.base + from;
      *previousGap = (run - previousEnd) / sizeof(void *) + 1;
      Link::of(run).bytes = bytes;
      Link::of(run).gap = 0;
      previousGap = &Link::of(run).gap;
      previousEnd = run + bytes;
    }
  }

  const Span &span;
  char *previousEnd;
  volatile uint32_t *previousGap;
  const bool changesSalts;
};

bool enterNextRun(Supply &supply, size_t sizeClass, bool isScanned) {
  abi::Run &run = supply.run(sizeClass, isScanned);
  uint32_t &gap = supply.gaps[sizeClass][isScanned];
  if (Span *fresh = std::exchange(supply.fresh, nullptr)) [[unlikely]]
    [[clang::noinline]] SegmentPreparer(*fresh, run.limit, gap).prepare(supply.freshCells);
  if (gap == 0)
    return false;
  run.cursor = run.limit + (gap - 1) * sizeof(void *);
  Link &link = Link::of(run.cursor);
  run.limit = run.cursor + link.bytes;
  gap = link.gap;
  link.bytes = 0;
  link.gap = 0;
  return true;
}

char *takeFromRun(Supply &supply, size_t sizeClass, bool isScanned) {
  abi::Run &run = supply.run(sizeClass, isScanned);
  if (run.cursor >= run.limit && !enterNextRun(supply, sizeClass, isScanned))
    return nullptr;
  return std::exchange(run.cursor, run.cursor + cellSizes[sizeClass]);
}

[[gnu::noinline]] char *takeLarge(Supply &supply) {
  Span *span = std::exchange(supply.fresh, nullptr);
  if (span && !span->isZero)
    memset(heap.base + cellsOf(*span), 0, span->cellSize);
  return span ? heap.base + cellsOf(*span) : nullptr;
}

void sweepSpan(Span &span, bool fillsSmallHoles) {
  size_t start = cellsOf(span), marked = 0;
  size_t last = Bitmap::wordOf(start + (span.cellCount - 1) * span.cellSize);
  for (size_t word = Bitmap::wordOf(start); word <= last; ++word)
    marked += std::popcount(heap.old.words[word]);
  oldBytes += (marked - span.oldCells) * span.cellSize;
  span.oldCells = marked;
  if (std::exchange(span.handedOut, 0) != 0)
    std::fill_n(heap.isYoung + span.first, span.pageCount, false);
  span.isZero = false;
  // Short runs make allocation slow.
  if (size_t free = span.cellCount - marked; marked == 0)
    freePages(span);
  else if (free != 0 && (fillsSmallHoles || free >= span.cellCount / 4U))
    link(span, stocks[span.sizeClass][span.isScanned].firstWithRoom);
}

} // namespace

void sweep(bool isFull) {
  for (Supply *supply = supplies.first(); supply; supply = supply->next) {
    if (!std::exchange(supply->isInUse, false))
      continue;
    supply->recentBytes /= 2;
    memset(supply->gaps, 0, sizeof supply->gaps);
    for (size_t sizeClass = 0; sizeClass < cellSizes.size(); ++sizeClass)
      supply->run(sizeClass, false).limit = supply->run(sizeClass, true).limit = nullptr;
  }
  for (auto &both : stocks)
    for (Stock &stock : both) {
      stock.current = nullptr;
      stock.firstWithRoom = isFull ? 0 : stock.firstWithRoom;
    }
  youngBytes = 0;
  ++sweepCount;
  bool isScarce = arePagesScarce();
  uint32_t young = std::exchange(firstYoung, 0);
  while (!isFull && young != 0) {
    Span &span = heap.spans[young];
    young = span.next;
    sweepSpan(span, isScarce);
  }
  // Downwards, so that each list has its lowest span first.
  for (size_t page = isFull ? heap.extent / pageSize : 0; page > 1;) {
    uint32_t first = heap.spans[--page].first;
    if (first != 0)
      sweepSpan(heap.spans[page = first], isScarce);
  }
}

namespace collector {

const bool hasFineSizes = true;

abi::Runs *newRuns() { return supplies.add(); }

void *takeCell(abi::Runs &runs, size_t bytes, Kind kind) {
  Supply &supply = SupplyList<Supply>::ownerOf(runs);
  char *cell = bytes > largestCell
                   ? takeLarge(supply)
                   : takeFromRun(supply, sizeClassOf(bytes), kind != Kind::PointerFree);
  if (cell && kind == Kind::Frames)
    std::atomic_ref(heap.spanAt(heap.offsetOf(cell)).holdsFrames)
        .store(true, std::memory_order_relaxed);
  return cell;
}

bool resupply(abi::Runs &runs, size_t bytes, Kind kind) {
  Supply &supply = SupplyList<Supply>::ownerOf(runs);
  bool isScanned = kind != Kind::PointerFree;
  if (bytes > largestCell)
    return supplyLarge(supply, bytes, isScanned);
  size_t sizeClass = sizeClassOf(bytes);
  abi::Run &run = supply.run(sizeClass, isScanned);
  if (run.cursor < run.limit)
    return true;
  Span *&span = stocks[sizeClass][isScanned].current;
  for (;;) {
    if (!span || span->handedOut == span->cellCount) {
      span = nextSpan(sizeClass, isScanned);
      if (!span)
        return false;
      noteYoung(*span);
    }
    if (span->oldCells == 0 || !heap.old.test(cellsOf(*span) + span->handedOut * span->cellSize))
      break;
    ++span->handedOut;
  }
  size_t wanted = std::clamp(supply.recentBytes / 8, size_t{256}, 4 * pageSize) / span->cellSize;
  size_t cells = std::clamp(wanted, size_t{1}, size_t(span->cellCount - span->handedOut));
  run.cursor = run.limit = heap.base + cellsOf(*span) + span->handedOut * span->cellSize;
  span->handedOut += cells;
  supply.freshCells = cells;
  supply.fresh = span;
  supply.isInUse = true;
  size_t freeBytes = cells * span->cellSize * (span->cellCount - span->oldCells) / span->cellCount;
  supply.recentBytes += freeBytes;
  youngBytes += freeBytes;
  return true;
}

bool resupplyAtLimit(abi::Runs &runs, size_t bytes, Kind kind) {
  return resupply(runs, bytes, kind);
}

HeapSize measure() { return {oldBytes, youngBytes, usedPageBytes() + idlePageBytes()}; }

/// A new span has a new salt. In one that is reused, each free cell gets a new byte of salt, but
/// only once a hash has been taken there. So most of that table never comes into memory.
uint32_t saltOf(const void *object) {
  size_t offset = heap.offsetOf(object);
  if (offset >= heap.extent)
    return 0;
  Span &span = heap.spanAt(offset);
  if (std::atomic_ref isHashed(span.isHashed); !isHashed.load(std::memory_order_relaxed))
    isHashed.store(true, std::memory_order_relaxed);
  return span.salt << 8 | heap.salts[offset / abi::granuleSize];
}

} // namespace collector
} // namespace jaot::gc
