#include <pmmintrin.h>

__attribute__((constructor)) static void flush(void) {
  _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
}
