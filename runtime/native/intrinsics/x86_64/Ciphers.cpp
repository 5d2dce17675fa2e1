// AES in the ECB, CBC and counter modes, and GHASH. Each entry returns false, having done nothing,
// if the processor lacks the instructions.

#include "intrinsics/x86_64/Processor.h"

namespace jaot::intrinsics {

namespace {

constexpr size_t blockSize = 16;
/// Enough independent blocks to hide the latency of an instruction.
constexpr size_t batch = 8;

/// The JDK's expanded key, in big-endian words. For decryption, the last round's key comes first.
struct Key {
  [[JAOT_USES_AES]] __m128i operator[](size_t round) const {
    return _mm_shuffle_epi8(load(words + round * 4), reversedInEachInt());
  }

  const uint32_t *words;
  size_t rounds;
};

Key keyOf(const uint32_t *words, int32_t length) { return {words, size_t(length) / 4 - 1}; }

template <size_t count>
[[JAOT_USES_AES, gnu::always_inline]] inline void encrypt(Key key, __m128i (&blocks)[count]) {
  for (__m128i &block : blocks)
    block ^= key[0];
  for (size_t round = 1; round < key.rounds; ++round)
    for (__m128i roundKey = key[round]; __m128i &block : blocks)
      block = _mm_aesenc_si128(block, roundKey);
  for (__m128i &block : blocks)
    block = _mm_aesenclast_si128(block, key[key.rounds]);
}

template <size_t count>
[[JAOT_USES_AES, gnu::always_inline]] inline void decrypt(Key key, __m128i (&blocks)[count]) {
  for (__m128i &block : blocks)
    block ^= key[1];
  for (size_t round = 2; round <= key.rounds; ++round)
    for (__m128i roundKey = key[round]; __m128i &block : blocks)
      block = _mm_aesdec_si128(block, roundKey);
  for (__m128i &block : blocks)
    block = _mm_aesdeclast_si128(block, key[0]);
}

[[JAOT_USES_AES]] void cryptBlock(Key key, bool decrypts, const uint8_t *in, uint8_t *out) {
  __m128i block[] = {load(in)};
  if (decrypts)
    decrypt(key, block);
  else
    encrypt(key, block);
  store(out, block[0]);
}

[[JAOT_USES_AES]] void encryptChained(Key key, uint8_t *chain, const uint8_t *in, uint8_t *out,
                                      size_t size) {
  __m128i block[] = {load(chain)};
  for (size_t at = 0; at < size; at += blockSize) {
    block[0] ^= load(in + at);
    encrypt(key, block);
    store(out + at, block[0]);
  }
  store(chain, block[0]);
}

/// Goes on from `at` while `count` blocks are left. The output may be the input.
template <size_t count>
[[JAOT_USES_AES]] size_t decryptChained(Key key, uint8_t *chain, const uint8_t *in, uint8_t *out,
                                        size_t at, size_t size) {
  for (; at + count * blockSize <= size; at += count * blockSize) {
    __m128i blocks[count], previous = load(chain);
    for (size_t index = 0; index < count; ++index)
      blocks[index] = load(in + at + index * blockSize);
    decrypt(key, blocks);
    for (size_t index = 0; index < count; ++index) {
      __m128i plain = blocks[index] ^ previous;
      previous = load(in + at + index * blockSize);
      store(out + at + index * blockSize, plain);
    }
    store(chain, previous);
  }
  return at;
}

template <size_t count>
[[JAOT_USES_AES]] size_t cryptCounted(Key key, uint8_t *counter, const uint8_t *in, uint8_t *out,
                                      size_t at, size_t size) {
  auto number =
      __builtin_bit_cast(unsigned __int128, _mm_shuffle_epi8(load(counter), reversedBytes()));
  for (; at + count * blockSize <= size; at += count * blockSize) {
    __m128i blocks[count];
    for (__m128i &block : blocks)
      block = _mm_shuffle_epi8(__builtin_bit_cast(__m128i, number++), reversedBytes());
    encrypt(key, blocks);
    for (size_t index = 0; index < count; ++index)
      store(out + at + index * blockSize, blocks[index] ^ load(in + at + index * blockSize));
  }
  store(counter, _mm_shuffle_epi8(__builtin_bit_cast(__m128i, number), reversedBytes()));
  return at;
}

// GHASH is POLYVAL on blocks with their bytes reversed, and a key multiplied by x (RFC 8452,
// appendix A). That needs no reversal of bits.

constexpr uint64_t polyvalModulus = 0xc200000000000000;

/// A sum of 256-bit products, reduced once at the end.
struct Products {
  [[JAOT_USES_CLMUL]] Products &add(__m128i a, __m128i b) {
    low ^= _mm_clmulepi64_si128(a, b, 0x00);
    middle ^= _mm_clmulepi64_si128(a, b, 0x01) ^ _mm_clmulepi64_si128(a, b, 0x10);
    high ^= _mm_clmulepi64_si128(a, b, 0x11);
    return *this;
  }

  [[JAOT_USES_CLMUL]] __m128i reduce() const {
    __m128i modulus = _mm_cvtsi64_si128(static_cast<int64_t>(polyvalModulus));
    __m128i rest = low ^ _mm_slli_si128(middle, 8);
    for (int half = 0; half < 2; ++half)
      rest = _mm_shuffle_epi32(rest, 0x4e) ^ _mm_clmulepi64_si128(rest, modulus, 0x00);
    return rest ^ high ^ _mm_srli_si128(middle, 8);
  }

  __m128i low = {}, middle = {}, high = {};
};

__m128i join(uint64_t high, uint64_t low) {
  return _mm_set_epi64x(static_cast<int64_t>(high), static_cast<int64_t>(low));
}

[[JAOT_USES_CLMUL]] void ghash(uint64_t *state, const uint64_t *key, const uint8_t *in,
                               size_t blocks) {
  uint64_t carry = key[0] >> 63;
  // From the first power up.
  __m128i powers[batch];
  powers[0] = join((key[0] << 1 | key[1] >> 63) ^ (-carry & polyvalModulus), key[1] << 1 ^ carry);
  __m128i hash = join(state[0], state[1]);
  if (blocks >= 2 * batch) {
    for (size_t index = 1; index < batch; ++index)
      powers[index] = Products().add(powers[index / 2], powers[(index - 1) / 2]).reduce();
    for (; blocks >= batch; blocks -= batch, in += batch * blockSize) {
      Products sum;
      for (size_t index = batch; index-- != 0;) {
        __m128i block = _mm_shuffle_epi8(load(in + index * blockSize), reversedBytes());
        sum.add(index == 0 ? block ^ hash : block, powers[batch - 1 - index]);
      }
      hash = sum.reduce();
    }
  }
  for (; blocks != 0; --blocks, in += blockSize)
    hash = Products().add(hash ^ _mm_shuffle_epi8(load(in), reversedBytes()), powers[0]).reduce();
  state[0] = hash[1];
  state[1] = hash[0];
}

} // namespace

extern "C" bool jaot_aes_block(const uint32_t *key, int32_t keyLength, int32_t decrypts,
                               const uint8_t *in, uint8_t *out) {
  if (!has(Extension::Aes))
    return false;
  cryptBlock(keyOf(key, keyLength), decrypts != 0, in, out);
  return true;
}

/// `size` is a whole number of blocks.
extern "C" bool jaot_aes_cbc(const uint32_t *words, int32_t keyLength, int32_t decrypts,
                             uint8_t *chain, const uint8_t *in, uint8_t *out, int32_t size) {
  if (!has(Extension::Aes))
    return false;
  Key key = keyOf(words, keyLength);
  if (decrypts)
    decryptChained<1>(key, chain, in, out, decryptChained<batch>(key, chain, in, out, 0, size),
                      size);
  else
    encryptChained(key, chain, in, out, size);
  return true;
}

/// `size` is a whole number of blocks.
extern "C" bool jaot_aes_ctr(const uint32_t *words, int32_t keyLength, uint8_t *counter,
                             const uint8_t *in, uint8_t *out, int32_t size) {
  if (!has(Extension::Aes))
    return false;
  Key key = keyOf(words, keyLength);
  cryptCounted<1>(key, counter, in, out, cryptCounted<batch>(key, counter, in, out, 0, size), size);
  return true;
}

/// The state and the key are two words each, the high one first.
extern "C" bool jaot_ghash(uint64_t *state, const uint64_t *key, const uint8_t *in,
                           int32_t blocks) {
  if (!has(Extension::Clmul))
    return false;
  ghash(state, key, in, blocks);
  return true;
}

} // namespace jaot::intrinsics
