#include "intrinsics/x86_64/Processor.h"

// The header is written for C alone.
#define _Bool bool // NOLINT(bugprone-reserved-identifier, readability-identifier-naming)
#include <sys/platform/x86.h>

namespace jaot::intrinsics {

constinit std::atomic<unsigned> extensions;

// glibc has already asked the processor, and obeys the glibc.cpu.hwcaps tunable.
unsigned findExtensions() {
  constexpr unsigned isKnown = 1U << 31;
  unsigned found = isKnown;
  auto add = [&](Extension extension, bool isPresent) {
    found |= isPresent ? static_cast<unsigned>(extension) : 0;
  };
  if (CPU_FEATURE_ACTIVE(SSE4_2)) {
    add(Extension::Avx2,
        CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(BMI2));
    add(Extension::Aes, CPU_FEATURE_ACTIVE(AES));
    add(Extension::Clmul, CPU_FEATURE_ACTIVE(PCLMULQDQ));
    add(Extension::WideClmul, CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(VPCLMULQDQ));
    add(Extension::Sha, CPU_FEATURE_ACTIVE(SHA));
  }
  extensions.store(found, std::memory_order_relaxed);
  return found;
}

} // namespace jaot::intrinsics
