// The compression functions of SHA-1, SHA-256 and SHA-512 (FIPS 180-4). Each entry takes one block,
// and returns false if the processor has nothing to beat the JDK's Java code with.

#include "intrinsics/x86_64/Processor.h"

#include <bit>

namespace jaot::intrinsics {

namespace {

/// Twenty rounds. `words` has the last 16 words of the schedule, and `earlier` is the state of four
/// rounds before.
template <int stage>
[[JAOT_USES_SHA, gnu::always_inline]] inline void sha1Stage(__m128i &abcd, __m128i &earlier,
                                                            __m128i (&words)[4], __m128i e) {
#pragma unroll
  for (int step = stage * 5; step < stage * 5 + 5; ++step) {
    __m128i &next = words[step % 4];
    if (step >= 4)
      next = _mm_sha1msg2_epu32(_mm_sha1msg1_epu32(next, words[(step + 1) % 4]) ^
                                    words[(step + 2) % 4],
                                words[(step + 3) % 4]);
    __m128i input = step == 0 ? _mm_add_epi32(e, next) : _mm_sha1nexte_epu32(earlier, next);
    earlier = abcd;
    abcd = _mm_sha1rnds4_epu32(abcd, input, stage);
  }
}

/// The instructions want the first word in the highest lane.
__m128i reverseInts(__m128i words) { return _mm_shuffle_epi32(words, 0x1b); }

[[JAOT_USES_SHA]] void sha1(uint32_t *state, const uint8_t *block) {
  __m128i words[4];
  for (size_t index = 0; index < 4; ++index)
    words[index] = _mm_shuffle_epi8(load(block + index * 16), reversedBytes());
  __m128i start = reverseInts(load(state)), abcd = start, earlier = start;
  __m128i e = _mm_set_epi32(static_cast<int>(state[4]), 0, 0, 0);
  sha1Stage<0>(abcd, earlier, words, e);
  sha1Stage<1>(abcd, earlier, words, e);
  sha1Stage<2>(abcd, earlier, words, e);
  sha1Stage<3>(abcd, earlier, words, e);
  store(state, reverseInts(_mm_add_epi32(abcd, start)));
  state[4] = _mm_extract_epi32(_mm_sha1nexte_epu32(earlier, e), 3);
}

[[JAOT_USES_SHA]] void sha256(uint32_t *state, const uint8_t *block, const uint32_t *constants) {
  __m128i abcd = reverseInts(load(state)), efgh = reverseInts(load(state + 4));
  __m128i abefStart = _mm_unpackhi_epi64(efgh, abcd), cdghStart = _mm_unpacklo_epi64(efgh, abcd);
  __m128i abef = abefStart, cdgh = cdghStart, words[4];
#pragma unroll
  for (size_t step = 0; step < 16; ++step) {
    __m128i &next = words[step % 4];
    if (step < 4) {
      next = _mm_shuffle_epi8(load(block + step * 16), reversedInEachInt());
    } else {
      __m128i last = words[(step + 3) % 4];
      __m128i sevenBack = _mm_alignr_epi8(last, words[(step + 2) % 4], 4);
      next = _mm_sha256msg2_epu32(
          _mm_add_epi32(_mm_sha256msg1_epu32(next, words[(step + 1) % 4]), sevenBack), last);
    }
    // Two rounds turn a, b, e and f into c, d, g and h, so the names swap and swap back.
    __m128i input = _mm_add_epi32(next, load(constants + step * 4));
    cdgh = _mm_sha256rnds2_epu32(cdgh, abef, input);
    abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_unpackhi_epi64(input, input));
  }
  abef = _mm_add_epi32(abef, abefStart);
  cdgh = _mm_add_epi32(cdgh, cdghStart);
  store(state, reverseInts(_mm_unpackhi_epi64(cdgh, abef)));
  store(state + 4, reverseInts(_mm_unpacklo_epi64(cdgh, abef)));
}

struct Sha256 {
  using Word = uint32_t;
  using Quad [[gnu::vector_size(16)]] = Word;
  static constexpr size_t rounds = 64;
  static constexpr int sum0[] = {2, 13, 22}, sum1[] = {6, 11, 25};
  static constexpr int sigma0[] = {7, 18, 3}, sigma1[] = {17, 19, 10};
};

struct Sha512 {
  using Word = uint64_t;
  using Quad [[gnu::vector_size(32)]] = Word;
  static constexpr size_t rounds = 80;
  static constexpr int sum0[] = {28, 34, 39}, sum1[] = {14, 18, 41};
  static constexpr int sigma0[] = {1, 8, 7}, sigma1[] = {19, 61, 6};
};

/// SHA-2 with the schedule in vector registers, four words at a time, beside scalar rounds.
template <typename Variant> class VectorSha2 {
  using Word = Variant::Word;
  using Quad = Variant::Quad;

  [[JAOT_USES_AVX2, gnu::always_inline]] static Quad sigma(Quad x, const int (&by)[3]) {
    constexpr int bits = sizeof(Word) * 8;
    return x >> by[0] ^ x << (bits - by[0]) ^ x >> by[1] ^ x << (bits - by[1]) ^ x >> by[2];
  }

  [[JAOT_USES_AVX2, gnu::always_inline]] static Word sum(Word x, const int (&by)[3]) {
    return std::rotr(x, by[0]) ^ std::rotr(x, by[1]) ^ std::rotr(x, by[2]);
  }

  /// The four words that follow these sixteen. The last two depend on the first two.
  [[JAOT_USES_AVX2, gnu::always_inline]] static Quad schedule(Quad a, Quad b, Quad c, Quad d) {
    Quad next = a + sigma(__builtin_shufflevector(a, b, 1, 2, 3, 4), Variant::sigma0) +
                __builtin_shufflevector(c, d, 1, 2, 3, 4);
    next += __builtin_shufflevector(sigma(d, Variant::sigma1), Quad{}, 2, 3, 4, 4);
    return next + __builtin_shufflevector(sigma(next, Variant::sigma1), Quad{}, 4, 4, 0, 1);
  }

  /// The words stay in place, and their roles move.
  [[JAOT_USES_AVX2, gnu::always_inline]] static void round(Word (&v)[8], size_t number,
                                                           Word input) {
    auto at = [&](size_t role) -> Word & { return v[(role - number) % 8]; };
    Word a = at(0), b = at(1), c = at(2), e = at(4);
    Word shared = at(7) + input + (e & at(5)) + (~e & at(6)) + sum(e, Variant::sum1);
    at(3) += shared;
    at(7) = shared + (((a ^ b) & (b ^ c)) ^ b) + sum(a, Variant::sum0);
  }

public:
  [[JAOT_USES_AVX2]] static void compress(Word *state, const uint8_t *block,
                                          const Word *constants) {
    Quad words[4];
    for (size_t index = 0; index < 16; ++index) {
      Word word = loadAs<Word>(block + index * sizeof(Word));
      words[index / 4][index % 4] =
          sizeof(Word) == 4 ? __builtin_bswap32(word) : __builtin_bswap64(word);
    }
    Word v[8];
    for (size_t index = 0; index < 8; ++index)
      v[index] = state[index];
#pragma nounroll
    for (size_t done = 0; done < Variant::rounds; done += 16) {
#pragma unroll
      for (size_t step = 0; step < 4; ++step) {
        Quad inputs;
        memcpy(&inputs, constants + done + step * 4, sizeof inputs);
        inputs += words[step];
        // A load from memory is cheaper than taking a lane out.
        asm("" : "+m"(inputs));
        if (done + 16 < Variant::rounds)
          words[step] = schedule(words[step], words[(step + 1) % 4], words[(step + 2) % 4],
                                 words[(step + 3) % 4]);
#pragma unroll
        for (size_t lane = 0; lane < 4; ++lane)
          round(v, step * 4 + lane, reinterpret_cast<const volatile Word *>(&inputs)[lane]);
      }
    }
    for (size_t index = 0; index < 8; ++index)
      state[index] += v[index];
  }
};

} // namespace

extern "C" bool jaot_sha1(uint32_t *state, const uint8_t *bytes, int32_t start) {
  if (!has(Extension::Sha))
    return false;
  sha1(state, bytes + start);
  return true;
}

extern "C" bool jaot_sha256(uint32_t *state, const uint8_t *bytes, int32_t start,
                            const uint32_t *constants) {
  if (has(Extension::Sha))
    sha256(state, bytes + start, constants);
  else if (has(Extension::Avx2))
    VectorSha2<Sha256>::compress(state, bytes + start, constants);
  else
    return false;
  return true;
}

extern "C" bool jaot_sha512(uint64_t *state, const uint8_t *bytes, int32_t start,
                            const uint64_t *constants) {
  if (!has(Extension::Avx2))
    return false;
  VectorSha2<Sha512>::compress(state, bytes + start, constants);
  return true;
}

} // namespace jaot::intrinsics
