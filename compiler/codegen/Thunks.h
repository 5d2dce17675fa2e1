// The machine code of the thunks, which runtime/abi/Links.h describes.

#ifndef JAOT_CODEGEN_THUNKS_H
#define JAOT_CODEGEN_THUNKS_H

#include "codegen/Plan.h"

namespace llvm {
class MCStreamer;
} // namespace llvm

namespace jaot::codegen {

void writeThunks(llvm::MCStreamer &out, const Plan &plan);

} // namespace jaot::codegen

#endif
