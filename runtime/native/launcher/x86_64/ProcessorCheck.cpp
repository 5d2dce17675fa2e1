#include "launcher/ProcessorCheck.h"

#include "abi/Image.h"

#include <cstdio>
#include <unistd.h>

// The header is written for C alone.
#define _Bool bool
#include <sys/platform/x86.h>

namespace jaot {

// glibc has already asked the processor, which is slow in a virtual machine.
void checkProcessor() {
  constexpr struct {
    const char *name;
    unsigned index;
  } features[] = {
#define FEATURE(name, glibcName) {name, x86_cpu_##glibcName},
#include "abi/ProcessorFeatures.def"
  };
  uint32_t wanted = jaot_image.processorFeatures;
  for (const auto &feature : features) {
    if ((wanted & 1) != 0 && !x86_cpu_active(feature.index)) {
      fprintf(stderr,
              "Error: this program needs a processor with %s; build it with "
              "'jaot -march=compatibility' to run it here\n",
              feature.name);
      _exit(1);
    }
    wanted >>= 1;
  }
}

} // namespace jaot
