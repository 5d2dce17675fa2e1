// The heap's memory: one range of addresses in pages, and the tables that lie beside it.
//
// Addresses are plentiful, and the limit counts only the pages in use. So a large array always
// finds a place, although nothing moves.

#ifndef JAOT_GC_GENERATIONAL_PAGES_H
#define JAOT_GC_GENERATIONAL_PAGES_H

#include "abi/Thread.h"

#include <span>

namespace jaot::gc {

constexpr size_t pageSize = 8192;
constexpr size_t cacheLine = 64;

/// Pages that hold cells of one size. A large object has a span to itself.
struct Span {
  /// The entry of each page has this: the first page of its span, or zero if it is free. The rest
  /// is only in the entry of that first page.
  uint32_t first;
  uint32_t pageCount;
  uint64_t cellSize;
  /// 2^32 / cellSize, rounded up. Zero for a large object.
  uint32_t reciprocal;
  /// Of the first cell.
  uint16_t offset;
  uint16_t cellCount;
  /// Each cell below this one is old, or has been zeroed and given to a thread since the last
  /// collection. The others that are not old hold dead objects.
  uint16_t handedOut;
  uint16_t oldCells;
  /// In the list that it is on.
  uint32_t next;
  /// See collector::saltOf.
  uint32_t salt;
  bool isHashed;
  uint8_t sizeClass;
  bool isScanned;
  /// Whether a FrozenStack has been made in it.
  bool holdsFrames;
  /// Whether the cells that were never handed out are zero.
  bool isZero;
};

/// A bit for each granule, which is set if a marked object starts in it.
struct Bitmap {
  static size_t wordOf(size_t offset) { return offset / abi::granuleSize / 64; }
  static uint64_t bitOf(size_t offset) { return uint64_t{1} << offset / abi::granuleSize % 64; }

  bool test(size_t offset) const {
    return __atomic_load_n(&words[wordOf(offset)], __ATOMIC_RELAXED) & bitOf(offset);
  }

  uint64_t *words;
};

/// A place in the heap is given as its offset from `base`.
struct Heap {
  size_t offsetOf(const void *address) const {
    return reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(base);
  }
  /// That of page zero, which has no cells, if the page is free.
  Span &spanAt(size_t offset) const { return spans[spans[offset / pageSize].first]; }

  char *base;
  /// No page beyond it has been used.
  size_t extent;
  Span *spans;
  /// The marks of the old objects, and those of a full collection in progress.
  Bitmap old, traced;
  /// A byte for each granule. See collector::saltOf.
  uint8_t *salts;
  /// By page: whether threads have had cells of it since the last collection.
  bool *isYoung;
};

inline Heap heap;

inline size_t cellsOf(const Span &span) { return span.first * pageSize + span.offset; }

/// Of the cell that the offset lies in, which is `cellCount` or more if there is none.
inline size_t cellIndexAt(const Span &span, size_t offset) {
  size_t distance = offset - cellsOf(span);
  if (distance >= span.cellCount * span.cellSize)
    return SIZE_MAX;
  return distance * span.reciprocal >> 32;
}

// These need the heap's lock.

bool mapHeap(size_t initialBytes);
void limitPages(size_t bytes);

/// Sets `first`, `pageCount` and `isZero`, and clears the rest. Null at the limit.
Span *allocatePages(size_t count);
void freePages(Span &span);

size_t usedPageBytes();
/// Of the free pages that still take memory.
size_t idlePageBytes();
/// Whether so much of the limit is in use that small holes are worth filling.
bool arePagesScarce();

/// The new pages that a growing heap is likely to need before the next collection. They count as
/// idle from now on, and the caller brings them into memory.
std::span<char> choosePagesToFault();

/// Gives about that many bytes of idle pages back to the system. Returns false if it finds none.
bool releasePages(size_t bytes);

} // namespace jaot::gc

#endif
