// Innermost loops, and copies of them.

#ifndef JAOT_IR_LOOPS_H
#define JAOT_IR_LOOPS_H

#include "ir/Graph.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"

namespace jaot::ir {

/// A loop with one way in, one way back and no other cycle.
struct Loop {
  Block &header() const { return *blocks.front(); }
  /// The operand that a phi of the header has on the edge from `from`.
  Instruction *valueFrom(const Instruction &phi, const Block &from) const {
    return phi.operand(header().predecessors[0] == &from ? 0 : 1);
  }

  Block *entry;
  Block *latch;
  /// In reverse postorder.
  llvm::SetVector<Block *> blocks;
};

/// The loop that `header` starts, if it has that shape and at most `maxBlocks`. For a function
/// after cleanUp.
std::optional<Loop> findLoopAt(Block &header, const Dominators &dominators, size_t maxBlocks);

/// For the instructions of a loop that a copy leaves out: the value to use instead, or null.
using Omissions = llvm::DenseMap<const Instruction *, Instruction *>;

/// Adds a copy of the loop that is entered from `from` and leaves to the same blocks. Returns the
/// copy of each block. The caller ends `from` with a Goto, and runs cleanUp.
llvm::DenseMap<const Block *, Block *> copyLoop(Function &function, const Loop &loop, Block &from,
                                                const Omissions &omissions);

} // namespace jaot::ir

#endif
