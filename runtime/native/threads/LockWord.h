// The lock word of an object, from its lowest bit: abi::storedHashBit, `contendedBit`, the number
// of times that the owner has entered again, and the owner.

#ifndef JAOT_THREADS_LOCKWORD_H
#define JAOT_THREADS_LOCKWORD_H

#include "abi/Object.h"

namespace jaot::lock_word {

/// A thread may be asleep on the word, so the owner wakes one when it leaves.
constexpr uint32_t contendedBit = abi::storedHashBit << 1;

constexpr uint32_t reentryUnit = contendedBit << 1;
constexpr uint32_t ownerUnit = reentryUnit << 5;

constexpr uint32_t reentryMask = ownerUnit - reentryUnit;
constexpr uint32_t ownerMask = -ownerUnit;

} // namespace jaot::lock_word

#endif
