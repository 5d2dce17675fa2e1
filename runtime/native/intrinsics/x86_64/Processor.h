// The instructions beyond SSE2 that the running processor has, and what the intrinsics share.

#ifndef JAOT_INTRINSICS_X86_64_PROCESSOR_H
#define JAOT_INTRINSICS_X86_64_PROCESSOR_H

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <immintrin.h>

// The attribute for code that needs each Extension.
#define JAOT_USES_AVX2 gnu::target("avx2,bmi,bmi2")
#define JAOT_USES_AES gnu::target("sse4.2,aes")
#define JAOT_USES_CLMUL gnu::target("sse4.2,pclmul")
#define JAOT_USES_WIDE_CLMUL gnu::target("avx2,pclmul,vpclmulqdq")
#define JAOT_USES_SHA gnu::target("sse4.2,sha")

namespace jaot::intrinsics {

enum class Extension : uint8_t { Avx2 = 1, Aes = 2, Clmul = 4, Sha = 8, WideClmul = 16 };

/// Zero until findExtensions has run.
extern constinit std::atomic<unsigned> extensions;
unsigned findExtensions();

inline bool has(Extension extension) {
  unsigned known = extensions.load(std::memory_order_relaxed);
  return ((known != 0 ? known : findExtensions()) & static_cast<unsigned>(extension)) != 0;
}

inline __m128i load(const void *from) {
  return _mm_loadu_si128(static_cast<const __m128i *>(from));
}
inline void store(void *to, __m128i value) { _mm_storeu_si128(static_cast<__m128i *>(to), value); }

template <typename Value> Value loadAs(const void *from) {
  Value value;
  memcpy(&value, from, sizeof value);
  return value;
}

/// Orders for _mm_shuffle_epi8.
inline __m128i reversedBytes() {
  return _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}
inline __m128i reversedInEachInt() {
  return _mm_set_epi8(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3);
}

} // namespace jaot::intrinsics

#endif
