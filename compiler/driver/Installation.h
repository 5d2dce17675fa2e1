// The files that come with jaot.

#ifndef JAOT_DRIVER_INSTALLATION_H
#define JAOT_DRIVER_INSTALLATION_H

#include "llvm/Support/Error.h"
#include <string>

namespace jaot {

/// lib/jaot beside the folder of the executable.
const std::string &supportFolder();

llvm::Expected<std::string> readSupportFile(llvm::StringRef name);

} // namespace jaot

#endif
