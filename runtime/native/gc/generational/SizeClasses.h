// The sizes of cells. Up to maxInlineSize, the class of a size is that size in words.

#ifndef JAOT_GC_GENERATIONAL_SIZECLASSES_H
#define JAOT_GC_GENERATIONAL_SIZECLASSES_H

#include "gc/generational/Pages.h"

#include <algorithm>
#include <array>
#include <bit>

namespace jaot::gc {

/// From this size on, the elements of an array start on a cache line, which speeds up vector loops.
constexpr size_t leastAlignedSize = 2048;
constexpr size_t alignedOffset = cacheLine - sizeof(abi::Array);

constexpr size_t inlineClassCount = abi::maxInlineSize / sizeof(void *) + 1;

/// Past the inline sizes there are eight classes to each doubling. Each is a little more than a
/// round number, so that an array of a round length fits with its header, and rows of one length
/// don't all fall in the same sets of the cache.
constexpr auto cellSizes = [] {
  std::array<uint16_t, inlineClassCount + 52> sizes = {};
  size_t round = abi::maxInlineSize;
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (i >= inlineClassCount)
      round += std::bit_floor(round) / 8;
    sizes[i] = i < inlineClassCount
                   ? i * sizeof(void *)
                   : round + (round < leastAlignedSize ? sizeof(abi::Array) : cacheLine);
  }
  return sizes;
}();

constexpr size_t largestCell = cellSizes.back();

/// For a multiple of the granule, or an inline size.
constexpr size_t sizeClassOf(size_t bytes) {
  if (bytes <= abi::maxInlineSize)
    return bytes / sizeof(void *);
  // The class of the round number just below, or the next one.
  size_t step = std::bit_floor(bytes - 1) / 8;
  size_t below = inlineClassCount - 13 + (bytes - 1) / step + 8 * std::countr_zero(step / 32);
  return below + (bytes > cellSizes[below]);
}

constexpr size_t offsetFor(size_t cellSize) {
  return cellSize >= leastAlignedSize ? alignedOffset : 0;
}

/// The fewest that waste little. More would overflow the product with Span::reciprocal.
constexpr size_t pagesFor(size_t cellSize) {
  constexpr size_t least = 4, most = 15;
  auto wasteOf = [&](size_t pages) {
    return double((pages * pageSize - offsetFor(cellSize)) % cellSize) / double(pages * pageSize);
  };
  size_t best = least;
  for (size_t pages = least; pages <= most && wasteOf(best) > 1.0 / 16; ++pages)
    best = wasteOf(pages) < wasteOf(best) ? pages : best;
  return best;
}

} // namespace jaot::gc

#endif
