// Takes the command line of GraalVM's native-image. See docs/reference/native-image.md.

#ifndef JAOT_DRIVER_NATIVEIMAGE_H
#define JAOT_DRIVER_NATIVEIMAGE_H

#include "driver/Options.h"

namespace jaot {

/// As parseOptions.
llvm::Expected<std::optional<Options>>
parseNativeImageOptions(llvm::ArrayRef<std::string> arguments);

} // namespace jaot

#endif
