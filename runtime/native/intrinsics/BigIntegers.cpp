// Multiplication of BigInteger's magnitudes, in 64-bit limbs. Products are summed column by column,
// so that the carries stay in registers.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace jaot::intrinsics {

namespace {

using Limb = uint64_t;
using Wide = unsigned __int128;

size_t limbsFor(size_t words) { return (words + 1) / 2; }

/// A magnitude has its most significant word first, and limbs go the other way.
Limb *toLimbs(const uint32_t *words, size_t count, Limb *limbs) {
  for (size_t index = 0; index < count / 2; ++index) {
    Limb pair;
    memcpy(&pair, words + count - 2 - 2 * index, sizeof pair);
    limbs[index] = std::rotl(pair, 32);
  }
  if (count % 2 != 0)
    limbs[count / 2] = words[0];
  return limbs;
}

void toWords(const Limb *limbs, uint32_t *words, size_t count) {
  for (size_t index = 0; index < count / 2; ++index) {
    Limb pair = std::rotl(limbs[index], 32);
    memcpy(words + count - 2 - 2 * index, &pair, sizeof pair);
  }
  if (count % 2 != 0)
    words[0] = limbs[count / 2];
}

/// The sum of one column, in three limbs.
class Column {
public:
  void add(Limb a, Limb b) {
    Wide product = Wide{a} * b;
    add(Limb(product), Limb(product >> 64), 0);
  }

  /// Adds a[i] * b[column - i] for each i from `first` up to `end`.
  void add(const Limb *a, const Limb *b, size_t column, size_t first, size_t end) {
#pragma unroll 2
    for (size_t index = first; index < end; ++index)
      add(a[index], b[column - index]);
  }

  /// Adds a column of the square of `a`, where each product but the middle one comes twice.
  void addSquare(const Limb *a, size_t column, size_t first) {
    Column half;
    half.add(a, a, column, first, (column + 1) / 2);
    add(half.low, half.middle, half.high);
    add(half.low, half.middle, half.high);
    if (column % 2 == 0)
      add(a[column / 2], a[column / 2]);
  }

  Limb lowest() const { return low; }

  /// Leaves the carry into the next column.
  Limb takeLowest() {
    Limb taken = low;
    low = middle;
    middle = high;
    high = 0;
    return taken;
  }

private:
  /// In C++, compilers take the carries out of the flags.
  void add(Limb addedLow, Limb addedMiddle, Limb addedHigh) {
#ifdef __aarch64__
    asm("adds %0, %0, %3; adcs %1, %1, %4; adc %2, %2, %5"
        : "+&r"(low), "+&r"(middle), "+r"(high)
        : "r"(addedLow), "r"(addedMiddle), "r"(addedHigh)
        : "cc");
#else
    asm("addq %3, %0; adcq %4, %1; adcq %5, %2"
        : "+&r"(low), "+&r"(middle), "+r"(high)
        : "r"(addedLow), "r"(addedMiddle), "re"(addedHigh)
        : "cc");
#endif
  }

  Limb low = 0, middle = 0, high = 0;
};

/// The lowest index of one factor in a column, if the other has `count` limbs.
size_t firstIn(size_t column, size_t count) { return column < count ? 0 : column - count + 1; }

void multiply(const Limb *a, size_t aCount, const Limb *b, size_t bCount, Limb *product) {
  Column sum;
  size_t last = aCount + bCount - 1;
  for (size_t column = 0; column < last; ++column) {
    if (a == b)
      sum.addSquare(a, column, firstIn(column, aCount));
    else
      sum.add(a, b, column, firstIn(column, bCount), std::min(column + 1, aCount));
    product[column] = sum.takeLowest();
  }
  product[last] = sum.lowest();
}

/// a * b / 2^(64 * count) modulo `modulus`, for factors below it. `result` first holds the multiple
/// of the modulus that clears the low half.
void multiplyModulo(const Limb *a, const Limb *b, const Limb *modulus, size_t count,
                    Limb negatedInverse, Limb *result) {
  Column sum;
  for (size_t column = 0; column < 2 * count - 1; ++column) {
    size_t first = firstIn(column, count);
    if (a == b)
      sum.addSquare(a, column, first);
    else
      sum.add(a, b, column, first, std::min(column + 1, count));
    sum.add(result, modulus, column, first, std::min(column, count));
    if (column < count) {
      result[column] = sum.lowest() * negatedInverse;
      sum.add(result[column], modulus[0]);
      sum.takeLowest();
    } else {
      result[column - count] = sum.takeLowest();
    }
  }
  result[count - 1] = sum.takeLowest();

  // With no branch, whose time would tell of the operands.
  unsigned long long borrow = 0;
  for (size_t index = 0; index < count; ++index)
    __builtin_subcll(result[index], modulus[index], borrow, &borrow);
  Limb mask = -(sum.lowest() | (borrow ^ 1));
  borrow = 0;
  for (size_t index = 0; index < count; ++index)
    result[index] = __builtin_subcll(result[index], modulus[index] & mask, borrow, &borrow);
}

/// Room for the operands and the result. The JDK's own limit for Montgomery's loop just fits.
constexpr size_t limbsOnStack = 1024;

} // namespace

/// Neither count is zero. Returns false if there is no memory.
extern "C" bool jaot_multiply_words(const uint32_t *a, int32_t aWords, const uint32_t *b,
                                    int32_t bWords, uint32_t *product) {
  size_t aCount = limbsFor(aWords), bCount = limbsFor(bWords), needed = 2 * (aCount + bCount);
  Limb stack[limbsOnStack];
  Limb *room = needed <= limbsOnStack ? stack : static_cast<Limb *>(malloc(needed * sizeof(Limb)));
  if (!room)
    return false;
  Limb *left = toLimbs(a, aWords, room), *result = room + aCount + bCount;
  Limb *right = a == b && aWords == bWords ? left : toLimbs(b, bWords, room + aCount);
  multiply(left, aCount, right, bCount, result);
  toWords(result, product, size_t(aWords) + bWords);
  if (room != stack)
    free(room);
  return true;
}

/// `words` is even and not zero. Returns false if it is too large.
extern "C" bool jaot_montgomery_multiply(const uint32_t *a, const uint32_t *b,
                                         const uint32_t *modulus, int32_t words,
                                         uint64_t negatedInverse, uint32_t *product) {
  size_t count = limbsFor(words);
  if (4 * count > limbsOnStack)
    return false;
  Limb room[limbsOnStack];
  Limb *left = toLimbs(a, words, room), *result = room + 3 * count;
  Limb *right = a == b ? left : toLimbs(b, words, room + count);
  multiplyModulo(left, right, toLimbs(modulus, words, room + 2 * count), count, negatedInverse,
                 result);
  toWords(result, product, words);
  return true;
}

} // namespace jaot::intrinsics
