// What <sys/platform/x86.h> calls, which came with glibc 2.33. That has the answers at hand and
// obeys the tunables, so it is used where the loader finds it. Otherwise the processor is asked.

#include <cpuid.h>
#include <cstdint>
#include <immintrin.h>
#include <iterator>
#include <pthread.h>
#include <span>

// The header is written for C alone.
#define _Bool bool
#include <sys/platform/x86.h>

namespace {

/// The leaf and subleaf of each CPUID_INDEX, as far as the runtime asks.
constexpr unsigned requests[][2] = {{1, 0},          {7, 0},          {0x80000001, 0}, {0xd, 1},
                                    {0x80000007, 0}, {0x80000008, 0}, {7, 1}};

constexpr unsigned needYmm[] = {x86_cpu_AVX, x86_cpu_AVX2, x86_cpu_AVX_VNNI,  x86_cpu_F16C,
                                x86_cpu_FMA, x86_cpu_VAES, x86_cpu_VPCLMULQDQ};
constexpr unsigned needZmm[] = {x86_cpu_AVX512F,       x86_cpu_AVX512BW,        x86_cpu_AVX512CD,
                                x86_cpu_AVX512DQ,      x86_cpu_AVX512VL,        x86_cpu_AVX512_IFMA,
                                x86_cpu_AVX512_VBMI,   x86_cpu_AVX512_VBMI2,    x86_cpu_AVX512_VNNI,
                                x86_cpu_AVX512_BITALG, x86_cpu_AVX512_VPOPCNTDQ};

/// The last one stays empty, and answers for any other index.
cpuid_feature leaves[std::size(requests) + 1];

void deactivate(std::span<const unsigned> features) {
  for (unsigned feature : features)
    leaves[feature / 128].active_array[feature / 32 % 4] &= ~(1U << feature % 32);
}

[[gnu::target("xsave")]] void askProcessor() {
  for (size_t i = 0; i < std::size(requests); ++i) {
    unsigned *words = leaves[i].cpuid_array;
    __get_cpuid_count(requests[i][0], requests[i][1], words, words + 1, words + 2, words + 3);
    for (int j = 0; j < 4; ++j)
      leaves[i].active_array[j] = words[j];
  }
  // A register can be used only if the kernel saves it.
  constexpr uint64_t ymmState = 0x06, zmmState = 0xe6;
  bool tellsState = leaves[CPUID_INDEX_1].cpuid_array[cpuid_register_index_ecx] & bit_OSXSAVE;
  uint64_t saved = tellsState ? _xgetbv(0) : 0;
  if ((saved & ymmState) != ymmState)
    deactivate(needYmm);
  if ((saved & zmmState) != zmmState)
    deactivate(needZmm);
}

} // namespace

extern "C" {

[[gnu::weak, gnu::visibility("default")]] const cpuid_feature *
__real___x86_get_cpuid_feature_leaf(unsigned index);

const cpuid_feature *__wrap___x86_get_cpuid_feature_leaf(unsigned index) {
  if (__real___x86_get_cpuid_feature_leaf)
    return __real___x86_get_cpuid_feature_leaf(index);
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, askProcessor);
  return &leaves[index < std::size(requests) ? index : std::size(requests)];
}
}
