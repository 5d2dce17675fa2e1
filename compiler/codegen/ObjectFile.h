// The bytes of a relocatable ELF file, as they go from the back end to the cache and the linker.

#ifndef JAOT_CODEGEN_OBJECTFILE_H
#define JAOT_CODEGEN_OBJECTFILE_H

#include "llvm/ADT/SmallVector.h"

namespace jaot::codegen {

using ObjectFile = llvm::SmallVector<char, 0>;

} // namespace jaot::codegen

#endif
