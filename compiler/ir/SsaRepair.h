// Restores SSA form after a pass has copied blocks, so that a value has several definitions.

#ifndef JAOT_IR_SSAREPAIR_H
#define JAOT_IR_SSAREPAIR_H

#include "ir/Ir.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"

namespace jaot::ir {

class SsaRepair {
public:
  explicit SsaRepair(Function &function) : function(function) {}

  /// From the end of `block` on, `value` stands for `original`. The original's own block must be
  /// given too, with the original itself.
  void define(Instruction &original, const Block &block, Instruction &value);

  /// Gives each use outside those blocks the definition that reaches it, through new phis. The
  /// function needs a cleanUp afterwards.
  void run();

private:
  using Place = std::pair<const Instruction *, const Block *>;

  Instruction *valueAtStart(Instruction &original, Block &block);
  Instruction *valueOnEdge(Instruction &original, Block &from, const Block &to);

  Function &function;
  llvm::DenseSet<const Instruction *> originals;
  llvm::DenseMap<Place, Instruction *> atEnd;
  llvm::DenseMap<Place, Instruction *> atStart;
  /// With the block of each.
  std::vector<std::pair<Instruction *, Block *>> unfinishedPhis;
  llvm::SetVector<Block *> blocksWithNewPhis;
};

} // namespace jaot::ir

#endif
