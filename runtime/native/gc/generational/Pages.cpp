#include "gc/generational/Pages.h"

#include "gc/Pacing.h"

#include <bit>
#include <cstring>
#include <span>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace jaot::gc {
namespace {

constexpr size_t gigabyte = 1024 * megabyte;

/// For 64 pages. A free page that is not touched reads as zeros.
struct PageBits {
  uint64_t used, touched;
};

PageBits *pageBits;
size_t mappedBytes, mostBytes;
size_t usedPages, idlePages;
size_t limitInPages = SIZE_MAX / pageSize;

/// By length: no run of free pages starts below this one. The last entry is for longer runs too.
size_t searchStarts[17];
/// No idle page lies above it.
size_t highestIdle;
/// At the last call of choosePagesToFault.
size_t lastExtent;

uint64_t bitOf(size_t page) { return uint64_t{1} << page % 64; }

/// The heap, or one of its tables.
struct Area {
  /// What it lacks for a heap of that size.
  std::span<char> growthFor(size_t heapBytes) const {
    constexpr size_t largestSystemPage = 64 << 10;
    auto endFor = [&](size_t bytes) {
      return static_cast<char *>(start) +
             ((bytes / megabyte * bytesPerMegabyte + largestSystemPage - 1) & -largestSystemPage);
    };
    return {endFor(mappedBytes), endFor(heapBytes)};
  }

  void *start;
  size_t bytesPerMegabyte;
};

bool mapExactly(std::span<char> range) {
  if (range.empty())
    return true;
  void *mapped = mmap(range.data(), range.size(), PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped != range.data() && mapped != MAP_FAILED)
    munmap(mapped, range.size());
  return mapped == range.data();
}

bool growTo(size_t bytes) {
  // Huge pages save most of the faults of a large heap, but would enlarge a small one.
  constexpr size_t step = 32 * megabyte;
  bytes = (std::max(bytes, mappedBytes + mappedBytes / 8) + step - 1) & -step;
  constexpr size_t granules = megabyte / abi::granuleSize, pages = megabyte / pageSize;
  const Area areas[] = {{heap.base, megabyte},
                        {heap.salts, granules},
                        {heap.old.words, granules / 8},
                        {heap.traced.words, granules / 8},
                        {heap.spans, pages * sizeof(Span)},
                        {heap.isYoung, pages},
                        {pageBits, pages / 64 * sizeof(PageBits)}};
  if (bytes > mostBytes)
    return false;
  for (size_t done = 0; done < std::size(areas); ++done) {
    if (mapExactly(areas[done].growthFor(bytes)))
      continue;
    while (done-- != 0)
      munmap(areas[done].growthFor(bytes).data(), areas[done].growthFor(bytes).size());
    return false;
  }
  size_t large = std::max(mappedBytes, step);
  if (bytes > large)
    madvise(heap.base + large, bytes - large, MADV_HUGEPAGE);
  mappedBytes = bytes;
  return true;
}

/// The first page from `page` on that is used, or that is free. It looks no further than `end`.
size_t findPage(size_t page, size_t end, bool isUsed) {
  for (; page < end; page = (page | 63) + 1) {
    uint64_t used = pageBits[page / 64].used;
    if (uint64_t found = (isUsed ? used : ~used) >> page % 64)
      return std::min(page + std::countr_zero(found), end);
  }
  return end;
}

/// The lowest, which keeps the heap dense. It may reach past what is mapped.
size_t findFreeRun(size_t count) {
  size_t &start = searchStarts[std::min(count, std::size(searchStarts)) - 1];
  size_t mapped = mappedBytes / pageSize;
  for (size_t page = start;;) {
    page = findPage(page, mapped, false);
    size_t end = std::min(page + count, mapped);
    size_t used = findPage(page, end, true);
    if (used == end) {
      start = count <= std::size(searchStarts) ? page : start;
      return page;
    }
    page = used;
  }
}

} // namespace

/// The system maps downwards from the stack, so the addresses far below it stay free, and the heap
/// can grow there without reserving them. Its cards start where those of the executable end.
bool mapHeap(size_t initialBytes) {
  uintptr_t ceiling = std::bit_floor(reinterpret_cast<uintptr_t>(__builtin_frame_address(0)));
  mostBytes = std::min(ceiling / 4, 4096 * gigabyte);
  auto *random = reinterpret_cast<const uint16_t *>(getauxval(AT_RANDOM));
  size_t places = std::max(ceiling / 8 / (4 * gigabyte), size_t{1});
  for (size_t attempt = 0; attempt < 8; ++attempt) {
    // The first half of those bytes is the stack protector's secret.
    size_t place = (random[7] + attempt) % places;
    heap.base = reinterpret_cast<char *>(ceiling / 2 - place * 4 * gigabyte + 2 * gigabyte);
    char *tables = heap.base - mostBytes / 8;
    auto take = [&](size_t share) { return std::exchange(tables, tables + mostBytes / share); };
    heap.salts = reinterpret_cast<uint8_t *>(take(16));
    heap.old.words = reinterpret_cast<uint64_t *>(take(128));
    heap.traced.words = reinterpret_cast<uint64_t *>(take(128));
    heap.spans = reinterpret_cast<Span *>(take(128));
    heap.isYoung = reinterpret_cast<bool *>(take(256));
    pageBits = reinterpret_cast<PageBits *>(take(256));
    if (growTo(initialBytes)) {
      pageBits[0].used = bitOf(0);
      return true;
    }
  }
  return false;
}

void limitPages(size_t bytes) { limitInPages = bytes / pageSize; }

Span *allocatePages(size_t count) {
  if (usedPages + count > limitInPages)
    return nullptr;
  size_t first = findFreeRun(count), end = first + count;
  if (end * pageSize > mappedBytes && !growTo(end * pageSize))
    return nullptr;
  // A large array is to take memory only as the program touches it.
  bool zeroesNow = count * pageSize > megabyte / 4;
  bool isZero = true;
  for (size_t page = first; page < end; ++page) {
    PageBits &bits = pageBits[page / 64];
    if (bits.touched & bitOf(page)) {
      --idlePages;
      isZero = zeroesNow;
      if (zeroesNow)
        memset(heap.base + page * pageSize, 0, pageSize);
    }
    bits.used |= bitOf(page);
    bits.touched |= bitOf(page);
    heap.spans[page].first = first;
  }
  usedPages += count;
  heap.extent = std::max(heap.extent, end * pageSize);
  if (usedPages + idlePages > limitInPages)
    releasePages((usedPages + idlePages - limitInPages) * pageSize);
  return &(heap.spans[first] = {
               .first = uint32_t(first), .pageCount = uint32_t(count), .isZero = isZero});
}

void freePages(Span &span) {
  size_t first = span.first, end = first + span.pageCount;
  usedPages -= span.pageCount;
  idlePages += span.pageCount;
  for (size_t page = first; page < end; ++page) {
    pageBits[page / 64].used &= ~bitOf(page);
    heap.spans[page].first = 0;
  }
  highestIdle = std::max(highestIdle, end - 1);
  // These pages may join shorter runs just below them.
  size_t lowest = first - std::min(first, std::size(searchStarts));
  for (size_t &start : searchStarts)
    start = std::min(start, lowest);
}

size_t usedPageBytes() { return usedPages * pageSize; }

size_t idlePageBytes() { return idlePages * pageSize; }

bool arePagesScarce() { return usedPages > limitInPages / 4 * 3; }

std::span<char> choosePagesToFault() {
  size_t growth = heap.extent - std::exchange(lastExtent, heap.extent);
  size_t count = std::min({growth / pageSize, usedPages / 16, 32 * megabyte / pageSize});
  size_t first = heap.extent / pageSize, end = first + count;
  if (usedPages + idlePages + count > limitInPages ||
      (end * pageSize > mappedBytes && !growTo(end * pageSize)))
    return {};
  for (size_t page = first; page < end; ++page) {
    idlePages += !(pageBits[page / 64].touched & bitOf(page));
    pageBits[page / 64].touched |= bitOf(page);
    highestIdle = std::max(highestIdle, page);
  }
  return {heap.base + first * pageSize, count * pageSize};
}

bool releasePages(size_t bytes) {
  const size_t together = std::max(size_t(getpagesize()) / pageSize, size_t{1});
  size_t released = 0;
  for (size_t group = highestIdle / 64 + 1; group-- != 0 && released < bytes;) {
    highestIdle = group * 64 + 63;
    PageBits &bits = pageBits[group];
    for (uint64_t free = bits.touched & ~bits.used ? ~bits.used : 0; free;) {
      size_t first = std::countr_zero(free), end = first + std::countr_one(free >> first);
      free &= end == 64 ? 0 : ~uint64_t{0} << end;
      first += -first % together;
      end -= end % together;
      uint64_t idle = first < end ? bits.touched & ~uint64_t{0} >> (64 - end + first) << first : 0;
      if (!idle || madvise(heap.base + (group * 64 + first) * pageSize, (end - first) * pageSize,
                           MADV_DONTNEED) != 0)
        continue;
      bits.touched &= ~idle;
      idlePages -= std::popcount(idle);
      released += std::popcount(idle) * pageSize;
    }
  }
  return released != 0;
}

} // namespace jaot::gc
