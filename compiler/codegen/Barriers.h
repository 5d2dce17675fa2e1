// The write barrier of abi/Cards.h. It is added after LLVM's optimiser has run, so that it hinders
// nothing there, and a store that has moved or gone takes its barrier along.

#ifndef JAOT_CODEGEN_BARRIERS_H
#define JAOT_CODEGEN_BARRIERS_H

#include "codegen/Effort.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Pass.h"

namespace jaot::codegen {

void omitBarrier(llvm::StoreInst &store);

/// Every store of a pointer counts as that of a reference, unless it is volatile or to a local.
void addBarriers(llvm::Function &function, Effort effort);

/// The fast selector drops the fake use that keeps a reference alive until its card is dirty. This
/// pass, which must run before registers are allocated, has the card's store use it instead.
llvm::Pass *newHoldStoredValuesPass();

} // namespace jaot::codegen

#endif
