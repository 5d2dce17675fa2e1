// Bounds the time for which jaot.abi.Loan lends an object's memory to C.
//
// An address is a mere number to the optimiser, and C may keep it where no collector looks. So the
// object itself must stay in use. A loan covers the blocks that its Lend dominates, and each way
// out of them gets an EndLoan, which uses the object and takes no instruction.

#ifndef JAOT_IR_LOANS_H
#define JAOT_IR_LOANS_H

#include "ir/Ir.h"

namespace jaot::ir {

/// For a function after cleanUp, and before any inlining. Returns false if an address is returned,
/// or gets past the end of its loan through a phi.
[[nodiscard]] bool endLoans(Function &function);

} // namespace jaot::ir

#endif
