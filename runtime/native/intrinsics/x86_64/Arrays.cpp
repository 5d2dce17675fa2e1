// Comparing and hashing arrays of primitives.

#include "intrinsics/x86_64/Processor.h"

#include <array>

namespace jaot::intrinsics {

namespace {

/// A bit for each of 16 bytes that differs.
unsigned differences(const char *a, const char *b) {
  return _mm_movemask_epi8(_mm_cmpeq_epi8(load(a), load(b))) ^ 0xffff;
}

/// Stops at the first 64 bytes that differ, or when fewer are left.
[[JAOT_USES_AVX2]] size_t skipEqualBlocks(const char *a, const char *b, size_t size) {
  size_t at = 0;
  for (; at + 64 <= size; at += 64) {
    auto *left = reinterpret_cast<const __m256i_u *>(a + at);
    auto *right = reinterpret_cast<const __m256i_u *>(b + at);
    __m256i different = (left[0] ^ right[0]) | (left[1] ^ right[1]);
    if (!_mm256_testz_si256(different, different))
      break;
  }
  return at;
}

constexpr size_t hashLanes = 32;

/// 31 to the powers from hashLanes down to 0.
constexpr auto hashPowers = [] {
  std::array<uint32_t, hashLanes + 1> powers{};
  powers[hashLanes] = 1;
  for (size_t index = hashLanes; index-- != 0;)
    powers[index] = powers[index + 1] * 31;
  return powers;
}();

constexpr uint32_t power(size_t exponent) { return hashPowers[hashLanes - exponent]; }

/// Each lane hashes every 32nd element.
template <typename Element>
[[JAOT_USES_AVX2]] uint32_t hashRows(const Element *elements, size_t rows, uint32_t hash) {
  using Row [[gnu::vector_size(hashLanes * sizeof(Element))]] = Element;
  using Lanes [[gnu::vector_size(hashLanes * sizeof(uint32_t))]] = uint32_t;
  Lanes sums = {};
  for (; rows != 0; --rows, elements += hashLanes) {
    Row row;
    memcpy(&row, elements, sizeof row);
    sums = sums * power(hashLanes) + __builtin_convertvector(row, Lanes);
    hash *= power(hashLanes);
  }
  Lanes weights;
  memcpy(&weights, &hashPowers[1], sizeof weights);
  return hash + __builtin_reduce_add(sums * weights);
}

template <typename Element>
uint32_t hashOf(const void *array, size_t start, size_t count, uint32_t hash) {
  const Element *next = static_cast<const Element *>(array) + start, *end = next + count;
  if (count >= hashLanes && has(Extension::Avx2)) {
    hash = hashRows(next, count / hashLanes, hash);
    next = end - count % hashLanes;
  }
#pragma clang loop vectorize(disable) unroll(disable)
  for (; end - next >= 4; next += 4)
    hash = hash * power(4) + next[0] * power(3) + next[1] * power(2) + next[2] * power(1) + next[3];
#pragma clang loop vectorize(disable) unroll(disable)
  for (; next != end; ++next)
    hash = hash * 31 + *next;
  return hash;
}

} // namespace

/// The index of the first byte that differs, or -1.
extern "C" int64_t jaot_mismatch(const char *a, const char *b, int64_t signedSize) {
  size_t size = signedSize, at = 0;
  auto found = [&](unsigned offset) { return static_cast<int64_t>(at + offset); };
  if (size >= 16) {
    if (size >= 128 && has(Extension::Avx2))
      at = skipEqualBlocks(a, b, size);
    for (; at + 16 < size; at += 16)
      if (unsigned bits = differences(a + at, b + at))
        return found(__builtin_ctz(bits));
    at = size - 16;
    unsigned bits = differences(a + at, b + at);
    return bits ? found(__builtin_ctz(bits)) : -1;
  }
  if (size >= 8) {
    uint64_t bits = loadAs<uint64_t>(a) ^ loadAs<uint64_t>(b);
    if (bits == 0) {
      at = size - 8;
      bits = loadAs<uint64_t>(a + at) ^ loadAs<uint64_t>(b + at);
    }
    return bits ? found(__builtin_ctzll(bits) / 8) : -1;
  }
  for (; at < size; ++at)
    if (a[at] != b[at])
      return found(0);
  return -1;
}

/// `type` is the operand of newarray, with boolean standing for an unsigned byte.
extern "C" uint32_t jaot_hash_elements(const void *elements, int32_t start, int32_t count,
                                       uint32_t hash, int32_t type) {
  switch (type) {
  case 4:
    return hashOf<uint8_t>(elements, start, count, hash);
  case 5:
    return hashOf<uint16_t>(elements, start, count, hash);
  case 8:
    return hashOf<int8_t>(elements, start, count, hash);
  case 9:
    return hashOf<int16_t>(elements, start, count, hash);
  default:
    return hashOf<int32_t>(elements, start, count, hash);
  }
}

} // namespace jaot::intrinsics
