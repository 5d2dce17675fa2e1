// LLVM's fast selector for x86-64 loads every address with ten bytes, where an executable at a
// fixed address needs four. This pass gives those and a few other instructions their short forms.

#ifndef JAOT_CODEGEN_SHORTFORMS_H
#define JAOT_CODEGEN_SHORTFORMS_H

#include "llvm/Pass.h"

namespace jaot::codegen {

/// It runs right after the selector, on SSA form.
llvm::Pass *newShortFormsPass();

} // namespace jaot::codegen

#endif
