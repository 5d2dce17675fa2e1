// The @files of jaot and of native-image.

#ifndef JAOT_DRIVER_ARGUMENTFILE_H
#define JAOT_DRIVER_ARGUMENTFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace jaot {

enum class ArgumentSyntax : uint8_t {
  /// A backslash escapes only within quotes.
  Java,
  /// As GraalVM's plugins write their files.
  NativeImage,
};

/// Replaces each @file by its arguments. As with `java`, files do not nest, and "@@" stands for
/// "@".
llvm::Expected<std::vector<std::string>> expandArgumentFiles(llvm::ArrayRef<const char *> words,
                                                             ArgumentSyntax syntax);

} // namespace jaot

#endif
