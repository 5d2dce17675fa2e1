// Base64, 24 bytes or 32 letters a step. Each function gives the steps that it has done, and leaves
// the rest to the JDK's code.

#include "intrinsics/x86_64/Processor.h"

namespace jaot::intrinsics {
namespace {

using Bytes [[gnu::vector_size(32)]] = uint8_t;
using Lanes [[gnu::vector_size(32)]] = uint32_t;

constexpr size_t bytesInStep = 24, lettersInStep = sizeof(Bytes);

/// The letters for 62 and 63, in which the two alphabets differ.
struct LastLetters {
  explicit LastLetters(bool isUrl) : first(isUrl ? '-' : '+'), second(isUrl ? '_' : '/') {}

  uint8_t first, second;
};

[[JAOT_USES_AVX2]] Bytes each(uint8_t value) { return Bytes{} + value; }

[[JAOT_USES_AVX2]] void encode(const uint8_t *from, uint8_t *to, int32_t steps, LastLetters last) {
  for (; steps != 0; --steps, from += bytesInStep, to += lettersInStep) {
    auto loaded = Bytes(_mm256_set_m128i(load(from + bytesInStep - 16), load(from)));
    // Each lane gets three bytes as one number.
    auto groups = Lanes(__builtin_shufflevector(loaded, loaded, 2, 1, 0, 0, 5, 4, 3, 3, 8, 7, 6, 6,
                                                11, 10, 9, 9, 22, 21, 20, 20, 25, 24, 23, 23, 28,
                                                27, 26, 26, 31, 30, 29, 29));
    auto digits = Bytes((groups >> 18 & 0x3f) | (groups >> 4 & 0x3f00) | (groups << 10 & 0x3f0000) |
                        (groups << 24 & 0x3f000000));
    Bytes letters = digits < 26    ? digits + 'A'
                    : digits < 52  ? digits + ('a' - 26)
                    : digits < 62  ? digits - (52 - '0')
                    : digits == 62 ? each(last.first)
                                   : each(last.second);
    memcpy(to, &letters, lettersInStep);
  }
}

/// Stops before a step that has anything but letters of the alphabet.
[[JAOT_USES_AVX2]] int32_t decode(const uint8_t *from, uint8_t *to, int32_t steps,
                                  LastLetters last) {
  int32_t done = 0;
  for (; done < steps; ++done, from += lettersInStep, to += bytesInStep) {
    Bytes letters;
    memcpy(&letters, from, lettersInStep);
    Bytes digits = letters - 'A' < 26       ? letters - 'A'
                   : letters - 'a' < 26     ? letters - ('a' - 26)
                   : letters - '0' < 10     ? letters + (52 - '0')
                   : letters == last.first  ? each(62)
                   : letters == last.second ? each(63)
                                            : each(0x80);
    if (_mm256_movemask_epi8(__m256i(digits)) != 0)
      break;
    auto lanes = Lanes(digits);
    auto groups = Bytes((lanes & 0x3f) << 18 | (lanes & 0x3f00) << 4 | (lanes & 0x3f0000) >> 10 |
                        lanes >> 24);
    auto bytes = __builtin_shufflevector(groups, groups, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 18,
                                         17, 16, 22, 21, 20, 26, 25, 24, 30, 29, 28);
    memcpy(to, &bytes, bytesInStep);
  }
  return done;
}

} // namespace

extern "C" int32_t jaot_base64_encode(const uint8_t *from, uint8_t *to, int32_t steps, bool isUrl) {
  if (!has(Extension::Avx2))
    return 0;
  encode(from, to, steps, LastLetters(isUrl));
  return steps;
}

extern "C" int32_t jaot_base64_decode(const uint8_t *from, uint8_t *to, int32_t steps, bool isUrl) {
  return has(Extension::Avx2) ? decode(from, to, steps, LastLetters(isUrl)) : 0;
}

} // namespace jaot::intrinsics
