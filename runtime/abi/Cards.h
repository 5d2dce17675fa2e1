// The write barrier. After it has stored a reference, compiled code sets the card of that address
// to `dirtyCard`, and keeps the reference in a register or on the stack until then.
//
// It may leave that out for null, for a constant, and for a store to an object of at most
// maxInlineSize if nothing but allocations was called since it was made. The collector dirties such
// an object itself when it finds one in the frames of a running thread.

#ifndef JAOT_ABI_CARDS_H
#define JAOT_ABI_CARDS_H

#include <cstddef>
#include <cstdint>

namespace jaot::abi {

/// The card of an address is its lower 32 bits, shifted right by this. Addresses that lie 4 GB
/// apart share a card, which costs only some scanning, and makes the barrier three instructions.
constexpr unsigned cardShift = 8;
constexpr size_t cardCount = size_t{1} << (32 - cardShift);
constexpr uint8_t dirtyCard = 1;

} // namespace jaot::abi

extern "C" [[gnu::visibility("hidden")]] uint8_t jaot_cards[jaot::abi::cardCount];

#endif
