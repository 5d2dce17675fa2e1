// Objects and the runtime to an ELF executable or library, through lld as a library.

#ifndef JAOT_LINK_LINKER_H
#define JAOT_LINK_LINKER_H

#include "link/Toolchain.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MemoryBuffer.h"

namespace jaot {

struct LinkJob {
  const Target &target;
  const Toolchain &toolchain;
  /// In the order of their layout.
  llvm::ArrayRef<llvm::StringRef> objects;
  /// The C identifiers that a library exports besides JNI's.
  llvm::ArrayRef<std::string> exports;
  /// Scratch files go beside it, and it names a library. It is not written.
  llvm::StringRef output;
  bool strips = false;
};

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> link(const LinkJob &job);

} // namespace jaot

#endif
