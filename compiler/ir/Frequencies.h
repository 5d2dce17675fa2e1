// How often each block runs for each call of its function.

#ifndef JAOT_IR_FREQUENCIES_H
#define JAOT_IR_FREQUENCIES_H

#include "ir/Ir.h"
#include "llvm/ADT/DenseSet.h"

namespace jaot::ir {

/// By block id, for a function after cleanUp. A branch without a probability is taken to go either
/// way alike, but seldom out of a loop and hardly ever towards a throw.
std::vector<float> findFrequencies(const Function &function);

using Edges = llvm::DenseSet<std::pair<const Block *, const Block *>>;
/// The edges that leave the innermost loop around their start.
Edges findLoopExits(const Function &function);

/// As Block::probabilityOf, but a guess yields to the finding that a successor is cold.
std::optional<float> trustedProbabilityOf(const Block &block, size_t successor,
                                          const std::vector<bool> &cold);

} // namespace jaot::ir

#endif
