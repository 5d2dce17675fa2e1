// The collector's side of the write barrier in abi/Cards.h.

#ifndef JAOT_GC_CARDS_H
#define JAOT_GC_CARDS_H

#include "abi/Cards.h"

namespace jaot::gc {

constexpr size_t cardSize = size_t{1} << abi::cardShift;

inline uint8_t &cardOf(const void *address) {
  return jaot_cards[uint32_t(reinterpret_cast<uintptr_t>(address)) >> abi::cardShift];
}

/// The barrier for a range. Until it returns, a collection must find the references elsewhere too.
inline void dirtyCards(const void *from, size_t bytes) {
  const char *start = static_cast<const char *>(from);
  for (const char *card = start - reinterpret_cast<uintptr_t>(start) % cardSize;
       card < start + bytes; card += cardSize)
    cardOf(card) = abi::dirtyCard;
}

// The rest is for a pause, in this order.

using RangeVisitor = void (*)(char *from, char *end);

/// Gives `visit` each part of the heap's range that was written since the last collection.
void visitDirtyCards(char *from, char *end, RangeVisitor visit);

/// The same for a range of the image. With `wantsAll`, it gives each part that was ever written. No
/// other part refers to the heap, so it need not come into memory.
void visitWrittenCards(char *from, char *end, bool wantsAll, RangeVisitor visit);

/// For all that those two have seen. Ranges can share a card, so they leave it dirty.
void cleanCards();

} // namespace jaot::gc

#endif
