// Objects and the runtime to an ELF executable, through lld as a library.

#ifndef JAOT_LINK_LINKER_H
#define JAOT_LINK_LINKER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace jaot {

/// Fails if linkExecutable could not write here, so that a build can stop before the slow part.
llvm::Error checkOutput(llvm::StringRef output);

/// Lays the objects out in the order given. The executable is not position-independent, and needs
/// only glibc. On failure, an existing output stays as it was.
llvm::Error linkExecutable(llvm::ArrayRef<llvm::StringRef> objectContents,
                           llvm::StringRef runtimeArchive, llvm::StringRef output);

} // namespace jaot

#endif
