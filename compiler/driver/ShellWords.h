// Writes a command so that a POSIX shell reads the same words.

#ifndef JAOT_DRIVER_SHELLWORDS_H
#define JAOT_DRIVER_SHELLWORDS_H

#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace jaot {

std::string quoteForShell(llvm::ArrayRef<std::string> words);

} // namespace jaot

#endif
