#include "ir/Loops.h"

namespace jaot::ir {

std::optional<Loop> findLoopAt(Block &header, const Dominators &dominators, size_t maxBlocks) {
  if (header.predecessors.size() != 2 || header.isHandler())
    return std::nullopt;
  Loop loop{header.predecessors[0], header.predecessors[1], {}};
  if (dominators.dominates(header, *loop.entry))
    std::swap(loop.entry, loop.latch);
  if (!dominators.dominates(header, *loop.latch))
    return std::nullopt;

  // Backwards from the latch, depth first, which finishes each block after its predecessors.
  llvm::DenseSet<const Block *> started;
  loop.blocks.insert(&header);
  auto add = [&](auto &self, Block &block) -> bool {
    if (loop.blocks.contains(&block))
      return true;
    return started.insert(&block).second && started.size() < maxBlocks && !block.isHandler() &&
           llvm::all_of(
               block.predecessors, [&](Block *from) { return self(self, *from); }) &&
           loop.blocks.insert(&block);
  };
  return add(add, *loop.latch) ? std::optional(std::move(loop)) : std::nullopt;
}

namespace {

class Copier {
public:
  Copier(Function &function, const Loop &loop, const Omissions &omissions)
      : function(function), loop(loop), omissions(omissions), values(omissions) {}

  llvm::DenseMap<const Block *, Block *> run(Block &from) {
    std::vector<Block *> others;
    llvm::copy_if(function.blocks, std::back_inserter(others),
                  [&](Block *block) { return !loop.blocks.contains(block); });
    for (Block *block : loop.blocks) {
      copies.insert(blocks[block] = function.newBlock());
      for (Instruction *each : llvm::concat<Instruction *>(block->phis, block->instructions))
        if (!omissions.contains(each))
          values[each] = function.newInstruction(*each);
    }
    blocks[loop.entry] = &from;
    from.successors = {blocks.at(&loop.header())};
    for (Block *block : loop.blocks)
      copyBlock(*block, *blocks.at(block));
    mergeValuesIn(others);
    return std::move(blocks);
  }

private:
  void copyBlock(const Block &original, Block &copy) {
    for (Instruction *each :
         llvm::concat<Instruction *const>(original.phis, original.instructions)) {
      if (omissions.contains(each))
        continue;
      Instruction *made = values.at(each);
      for (Instruction *operand : each->operands)
        made->operands.push_back(values.lookup_or(operand, operand));
      (each->op == Op::Phi ? copy.phis : copy.instructions).push_back(made);
    }
    for (Block *from : original.predecessors)
      copy.predecessors.push_back(blocks.at(from));
    for (Block *to : original.successors) {
      bool stays = loop.blocks.contains(to);
      copy.successors.push_back(stays ? blocks.at(to) : to);
      if (!stays)
        copyPredecessor(*to, original, copy);
    }
    copy.keys = original.keys;
    if ((copy.handler = original.handler))
      copyPredecessor(*copy.handler, original, copy);
  }

  /// Code after the loop takes each value from whichever copy ran.
  void mergeValuesIn(ArrayRef<Block *> others) {
    for (Block *block : others) {
      for (Instruction *phi : std::vector(block->phis))
        if (!addedPhis.contains(phi))
          for (auto [operand, from] : llvm::zip(phi->operands, block->predecessors))
            operand = valueIn(*from, *operand);
      for (Instruction *user : block->instructions)
        for (Instruction *&operand : user->operands)
          operand = valueIn(*block, *operand);
    }
    while (!unfinished.empty()) {
      auto [phi, block, value] = unfinished.pop_back_val();
      for (Block *from : block->predecessors)
        phi->operands.push_back(valueIn(*from, *value));
    }
    for (Block *block : others)
      if (!block->phis.empty() && addedPhis.contains(block->phis.back()))
        exposePhisToHandler(function, *block);
  }

  Instruction *valueIn(Block &block, Instruction &value) {
    if (!values.contains(&value) || loop.blocks.contains(&block))
      return &value;
    if (copies.contains(&block))
      return values.at(&value);
    Instruction *&phi = phis[{&block, &value}];
    if (!phi) {
      phi = block.phis.emplace_back(function.newInstruction({.op = Op::Phi, .type = value.type}));
      addedPhis.insert(phi);
      unfinished.push_back({phi, &block, &value});
    }
    return phi;
  }

  Function &function;
  const Loop &loop;
  const Omissions &omissions;
  llvm::DenseMap<const Instruction *, Instruction *> values;
  llvm::DenseMap<const Block *, Block *> blocks;
  llvm::DenseSet<const Block *> copies;
  llvm::DenseMap<std::pair<const Block *, const Instruction *>, Instruction *> phis;
  llvm::DenseSet<const Instruction *> addedPhis;
  SmallVector<std::tuple<Instruction *, Block *, Instruction *>> unfinished;
};

} // namespace

llvm::DenseMap<const Block *, Block *> copyLoop(Function &function, const Loop &loop, Block &from,
                                                const Omissions &omissions) {
  return Copier(function, loop, omissions).run(from);
}

} // namespace jaot::ir
