// Where a compiled function keeps its caller's registers, in the forms of abi/Image.h.

#ifndef JAOT_CODEGEN_SAVEDREGISTERS_H
#define JAOT_CODEGEN_SAVEDREGISTERS_H

#include "abi/Image.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/MC/MCRegister.h"

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace jaot::codegen {

uint32_t savedRegistersOnX86(const llvm::MachineFunction &function);
abi::aarch64::FrameShape frameShapeOnAArch64(const llvm::MachineFunction &function);

/// An entry for each callee-saved register, which is null unless the function saves it.
using SavedRegisterList = llvm::SmallVector<llvm::MCRegister, 20>;
SavedRegisterList listSavedRegisters(const llvm::MachineFunction &function);

} // namespace jaot::codegen

#endif
