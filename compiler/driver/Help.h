// What --help prints, and what a mistyped option may have meant.

#ifndef JAOT_DRIVER_HELP_H
#define JAOT_DRIVER_HELP_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace jaot {

extern const llvm::StringLiteral jaotHelp;
extern const llvm::StringLiteral nativeImageHelp;

/// The words of a help text that start with a dash, up to any '='.
std::vector<llvm::StringRef> optionsIn(llvm::StringRef help);

/// Suggests the nearest of `known`, if one is near.
llvm::Error unknownOption(llvm::StringRef word, llvm::ArrayRef<llvm::StringRef> known,
                          llvm::StringRef command);

} // namespace jaot

#endif
