// Copies a callee into its caller.

#ifndef JAOT_OPT_INLINE_H
#define JAOT_OPT_INLINE_H

#include "ir/Ir.h"

namespace jaot::opt {

/// Replaces the Call at `index` of `block`. What came before it stays in `block`. The caller needs
/// a cleanUp afterwards. Gives the copies of the callee's instructions, by id.
std::vector<ir::Instruction *> inlineCall(ir::Function &caller, ir::Block &block, size_t index,
                                          const ir::Function &callee);

/// For inlining a function into itself. The original must be after cleanUp.
std::unique_ptr<ir::Function> copyOf(const ir::Function &original);

} // namespace jaot::opt

#endif
