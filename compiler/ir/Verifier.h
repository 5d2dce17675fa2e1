// Checks the invariants that Ir.h states.

#ifndef JAOT_IR_VERIFIER_H
#define JAOT_IR_VERIFIER_H

#include "ir/Ir.h"

namespace jaot::ir {

/// For a function after cleanUp. A failure is a bug in jaot, and ends the process.
void verify(const Function &function, StringRef after);

} // namespace jaot::ir

#endif
