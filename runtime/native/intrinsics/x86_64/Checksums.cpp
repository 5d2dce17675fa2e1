// CRC-32, CRC-32C and Adler-32.

#include "intrinsics/x86_64/Processor.h"

#include <algorithm>
#include <zlib.h>

namespace jaot::intrinsics {

namespace {

// With the coefficient of x^0 in the top bit.
constexpr uint32_t crc32Polynomial = 0xedb88320;
constexpr uint32_t castagnoliPolynomial = 0x82f63b78;

constexpr size_t foldedBlock = 64;

/// x to the `exponent` modulo the polynomial, placed for a carry-less multiplication.
consteval int64_t foldingFactor(uint32_t polynomial, unsigned exponent) {
  uint32_t remainder = 1U << 31;
  while (exponent-- != 0)
    remainder = remainder >> 1 ^ ((remainder & 1) != 0 ? polynomial : 0);
  return int64_t{remainder} << 1;
}

/// What 16 bytes contribute to the CRC when moved `bits` further on in the message.
template <uint32_t polynomial, unsigned bits> [[JAOT_USES_CLMUL]] __m128i moveOn(__m128i bytes) {
  __m128i factors = {foldingFactor(polynomial, bits + 32), foldingFactor(polynomial, bits - 32)};
  return _mm_clmulepi64_si128(bytes, factors, 0x00) ^ _mm_clmulepi64_si128(bytes, factors, 0x11);
}

/// Folds pairs of blocks into the lanes, and gives how many blocks that was.
template <uint32_t polynomial>
[[JAOT_USES_WIDE_CLMUL]] size_t foldPairs(__m128i (&lanes)[4], const uint8_t *bytes,
                                          size_t blocks) {
  constexpr int64_t early = foldingFactor(polynomial, 1024 + 32);
  constexpr int64_t late = foldingFactor(polynomial, 1024 - 32);
  __m256i factors = {early, late, early, late};
  const auto *next = reinterpret_cast<const __m256i_u *>(bytes);
  __m256i wide[4] = {_mm256_set_m128i(lanes[1], lanes[0]), _mm256_set_m128i(lanes[3], lanes[2]),
                     next[0], next[1]};
  size_t done = 1;
  for (next += 2; done + 2 <= blocks; done += 2)
    for (__m256i &lane : wide)
      lane = _mm256_clmulepi64_epi128(lane, factors, 0x00) ^
             _mm256_clmulepi64_epi128(lane, factors, 0x11) ^ *next++;
  for (size_t lane = 0; lane < 4; ++lane)
    lanes[lane] = moveOn<polynomial, 512>(load(reinterpret_cast<char *>(wide) + lane * 16)) ^
                  load(reinterpret_cast<char *>(wide) + foldedBlock + lane * 16);
  return done;
}

/// Gives 16 bytes that take the state 0 where the blocks take `state`.
template <uint32_t polynomial>
[[JAOT_USES_CLMUL]] __m128i fold(uint32_t state, const uint8_t *bytes, size_t blocks) {
  __m128i lanes[4];
  for (size_t lane = 0; lane < 4; ++lane)
    lanes[lane] = load(bytes + lane * 16);
  lanes[0] ^= _mm_cvtsi32_si128(static_cast<int>(state));
  constexpr size_t leastBlocksForPairs = 8;
  if (blocks >= leastBlocksForPairs && has(Extension::WideClmul)) {
    size_t done = foldPairs<polynomial>(lanes, bytes + foldedBlock, blocks - 1);
    bytes += done * foldedBlock;
    blocks -= done;
  }
  while (--blocks != 0) {
    bytes += foldedBlock;
    for (size_t lane = 0; lane < 4; ++lane)
      lanes[lane] = moveOn<polynomial, 512>(lanes[lane]) ^ load(bytes + lane * 16);
  }
  return moveOn<polynomial, 384>(lanes[0]) ^ moveOn<polynomial, 256>(lanes[1]) ^
         moveOn<polynomial, 128>(lanes[2]) ^ lanes[3];
}

[[JAOT_USES_CLMUL]] uint32_t castagnoli(uint32_t state, const uint8_t *bytes, size_t size) {
  if (size >= 4 * foldedBlock) {
    __m128i folded = fold<castagnoliPolynomial>(state, bytes, size / foldedBlock);
    state = _mm_crc32_u64(_mm_crc32_u64(0, folded[0]), folded[1]);
    bytes += size - size % foldedBlock;
    size %= foldedBlock;
  }
  for (; size >= 8; size -= 8, bytes += 8)
    state = _mm_crc32_u64(state, loadAs<uint64_t>(bytes));
  while (size-- != 0)
    state = _mm_crc32_u8(state, *bytes++);
  return state;
}

constexpr size_t adlerRow = 32;

[[JAOT_USES_AVX2]] uint32_t adlerOfRows(uint32_t adler, const uint8_t *bytes, size_t rows) {
  using Lanes [[gnu::vector_size(adlerRow)]] = uint32_t;
  constexpr uint64_t modulus = 65521;
  // No sum over this many rows passes 32 bits.
  constexpr size_t longestRun = 128;
  __m256i weights = _mm256_set_epi8(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18,
                                    19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32);
  uint64_t sum = adler & 0xffff, sumOfSums = adler >> 16;
  while (rows != 0) {
    size_t run = std::min(rows, longestRun);
    Lanes sums = {}, earlierSums = {}, weighted = {};
    for (size_t row = 0; row < run; ++row, bytes += adlerRow) {
      __m256i values = *reinterpret_cast<const __m256i_u *>(bytes);
      earlierSums += sums;
      sums += Lanes(_mm256_sad_epu8(values, __m256i{}));
      weighted +=
          Lanes(_mm256_madd_epi16(_mm256_maddubs_epi16(values, weights), _mm256_set1_epi16(1)));
    }
    sumOfSums +=
        (sum * run + __builtin_reduce_add(earlierSums)) * adlerRow + __builtin_reduce_add(weighted);
    sumOfSums %= modulus;
    sum = (sum + __builtin_reduce_add(sums)) % modulus;
    rows -= run;
  }
  return sumOfSums << 16 | sum;
}

} // namespace

extern "C" uint32_t jaot_crc32(uint32_t crc, const uint8_t *bytes, uint32_t size) {
  if (size >= foldedBlock && has(Extension::Clmul)) {
    __m128i folded = fold<crc32Polynomial>(~crc, bytes, size / foldedBlock);
    crc = crc32(~0U, reinterpret_cast<const uint8_t *>(&folded), sizeof folded);
    bytes += size - size % foldedBlock;
    size %= foldedBlock;
  }
  return crc32(crc, bytes, size);
}

/// Takes and gives the state, which is the complement of the CRC. Returns -1 if the processor
/// can't.
extern "C" int64_t jaot_crc32c(uint32_t state, const uint8_t *bytes, uint32_t size) {
  return has(Extension::Clmul) ? int64_t{castagnoli(state, bytes, size)} : -1;
}

extern "C" uint32_t jaot_adler32(uint32_t adler, const uint8_t *bytes, uint32_t size) {
  if (size >= 2 * adlerRow && has(Extension::Avx2)) {
    adler = adlerOfRows(adler, bytes, size / adlerRow);
    bytes += size - size % adlerRow;
    size %= adlerRow;
  }
  return adler32(adler, bytes, size);
}

} // namespace jaot::intrinsics
