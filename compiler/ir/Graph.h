// Edits and analyses of a function's control flow.

#ifndef JAOT_IR_GRAPH_H
#define JAOT_IR_GRAPH_H

#include "ir/Ir.h"

namespace jaot::ir {

/// The caller gives the phis of `to` their operands.
void addEdge(Block &from, Block &to);
/// Takes one edge out of the predecessors and phis of `to`. The caller updates `from`.
void removePredecessor(Block &to, const Block &from);
/// Gives `to` an edge from `from` with the phi operands of its edge from `like`.
void copyPredecessor(Block &to, const Block &like, Block &from);

/// Makes the terminator a Goto to one of the successors.
void keepOnlySuccessor(Block &block, size_t index);
/// Drops the instructions from `index` on, since control never gets there.
void endBefore(Function &function, Block &block, size_t index);
/// Moves the instructions from `index` on, and the successors, to a new block. The caller ends
/// `block`.
Block &splitBefore(Function &function, Block &block, size_t index);
/// Lets the block's handler use its phis, by moving all that can throw to a new block. A pass that
/// rebuilds SSA form needs this for each block that it gave a phi.
void exposePhisToHandler(Function &function, Block &block);

/// Drops unreachable blocks, needless handlers and phis, and unused instructions; joins blocks that
/// follow each other; sorts the blocks; and resolves all operands.
void cleanUp(Function &function);

size_t countInstructions(const Function &function);

/// The dominator tree of a function after cleanUp. A block's parent is the nearest one that has
/// always run to its end before, which a block that may have thrown to get there has not.
class Dominators {
public:
  explicit Dominators(const Function &function);

  /// Null for the entry, which has no handler.
  Block *parent(const Block &block) const { return parents[block.id]; }
  bool dominates(const Block &above, const Block &below) const;

private:
  std::vector<Block *> parents;
  /// A block's subtree has the numbers from its own on.
  std::vector<unsigned> numbers;
  std::vector<unsigned> subtreeSizes;
};

/// For each block id, whether the block lies on a cycle. For a function after cleanUp.
std::vector<bool> findBlocksInLoops(const Function &function);

/// For each block id, whether every path from the block ends in a throw that is not known to be
/// common, or every path to it comes from a throw or takes an edge that a profile never saw. For a
/// function after cleanUp.
std::vector<bool> findColdBlocks(const Function &function);

} // namespace jaot::ir

#endif
