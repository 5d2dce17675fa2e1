// The @files of native-image.

#ifndef JAOT_DRIVER_ARGUMENTFILE_H
#define JAOT_DRIVER_ARGUMENTFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace jaot {

/// Replaces each @file by its arguments. As with `java`, files do not nest, and "@@" stands for
/// "@".
llvm::Expected<std::vector<std::string>> expandArgumentFiles(llvm::ArrayRef<const char *> words);

} // namespace jaot

#endif
