#include "launcher/ProcessorCheck.h"

#include "abi/Image.h"

#include <cstdio>
#include <sys/auxv.h>
#include <unistd.h>

namespace jaot {

void checkProcessor() {
  if (!(jaot_image.processorFeatures & abi::aarch64::needsAtomics) ||
      getauxval(AT_HWCAP) & HWCAP_ATOMICS)
    return;
  fputs("Error: this program needs a processor with the atomic instructions of ARMv8.1; build it "
        "with 'jaot -march=compatibility' to run it here\n",
        stderr);
  _exit(1);
}

} // namespace jaot
