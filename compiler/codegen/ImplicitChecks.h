// Lets the processor make the null checks of code that is not busy. Each saves a branch and a block
// with a call, which are a quarter of such code and of the time to compile it.
//
// An access through null faults, and runtime/native/signals/NullChecks.h throws from there.
// Empty assembly after the access carries its site to the frame tables, and keeps the back end from
// moving anything across it.

#ifndef JAOT_CODEGEN_IMPLICITCHECKS_H
#define JAOT_CODEGEN_IMPLICITCHECKS_H

#include "llvm/IR/Function.h"

namespace jaot::codegen {

/// Replaces the checks that call `thrower` outside any handler. LLVM does not know that an access
/// can throw, so no pass on the IR may follow.
void makeNullChecksImplicit(llvm::Function &function, const llvm::Function &thrower);

} // namespace jaot::codegen

#endif
