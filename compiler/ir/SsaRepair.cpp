#include "ir/SsaRepair.h"

#include "ir/Graph.h"

namespace jaot::ir {

void SsaRepair::define(Instruction &original, const Block &block, Instruction &value) {
  originals.insert(&original);
  atEnd[{&original, &block}] = &value;
}

/// Every block on the way back to a definition gets a phi, and cleanUp drops the needless ones.
Instruction *SsaRepair::valueAtStart(Instruction &original, Block &block) {
  Instruction *&phi = atStart[{&original, &block}];
  if (!phi) {
    SmallVector<Instruction *> inputs(block.predecessors.size(), &original);
    phi = function.newInstruction({.op = Op::Phi, .type = original.type}, inputs);
    block.phis.push_back(phi);
    unfinishedPhis.emplace_back(phi, &block);
    blocksWithNewPhis.insert(&block);
  }
  return phi;
}

Instruction *SsaRepair::valueOnEdge(Instruction &original, Block &from, const Block &to) {
  Instruction *defined = from.handler == &to ? nullptr : atEnd.lookup({&original, &from});
  return defined ? defined : valueAtStart(original, from);
}

void SsaRepair::run() {
  for (Block *block : function.blocks)
    for (Instruction *phi : block->phis)
      unfinishedPhis.emplace_back(phi, block);
  for (Block *block : function.blocks)
    for (Instruction *user : block->instructions)
      for (Instruction *&input : user->operands)
        if (originals.contains(input) && atEnd.lookup({input, block}) != input)
          input = valueAtStart(*input, *block);
  while (!unfinishedPhis.empty()) {
    auto [phi, block] = unfinishedPhis.back();
    unfinishedPhis.pop_back();
    for (auto [input, from] : llvm::zip(phi->operands, block->predecessors))
      if (originals.contains(input))
        input = valueOnEdge(*input, *from, *block);
  }
  for (Block *block : blocksWithNewPhis)
    exposePhisToHandler(function, *block);
}

} // namespace jaot::ir
