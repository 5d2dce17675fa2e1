#include "ir/Graph.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::ir {

static size_t predecessorIndex(const Block &to, const Block &from) {
  const auto *found = llvm::find(to.predecessors, &from);
  assert(found != to.predecessors.end() && "no such edge");
  return found - to.predecessors.begin();
}

void addEdge(Block &from, Block &to) {
  from.successors.push_back(&to);
  to.predecessors.push_back(&from);
}

void removePredecessor(Block &to, const Block &from) {
  size_t index = predecessorIndex(to, from);
  to.predecessors.erase(to.predecessors.begin() + index);
  for (Instruction *phi : to.phis)
    phi->operands.erase(phi->operands.begin() + index);
}

void copyPredecessor(Block &to, const Block &like, Block &from) {
  size_t index = predecessorIndex(to, like);
  to.predecessors.push_back(&from);
  for (Instruction *phi : to.phis)
    phi->operands.push_back(phi->operands[index]);
}

void keepOnlySuccessor(Block &block, size_t index) {
  for (auto [position, successor] : llvm::enumerate(block.successors))
    if (position != index)
      removePredecessor(*successor, block);
  block.successors = {block.successors[index]};
  block.keys.clear();
  block.terminator()->op = Op::Goto;
  block.terminator()->operands.clear();
}

static void dropSuccessors(Block &block) {
  for (Block *successor : block.successors)
    removePredecessor(*successor, block);
  block.successors.clear();
  block.keys.clear();
}

static void dropHandler(Block &block) {
  if (block.handler)
    removePredecessor(*std::exchange(block.handler, nullptr), block);
}

void endBefore(Function &function, Block &block, size_t index) {
  dropSuccessors(block);
  block.instructions.resize(index);
  block.instructions.push_back(function.newInstruction({.op = Op::Unreachable}));
}

static void moveSuccessors(Block &from, Block &to) {
  to.successors = std::exchange(from.successors, {});
  to.keys = std::exchange(from.keys, {});
  for (Block *successor : to.successors)
    successor->predecessors[predecessorIndex(*successor, from)] = &to;
}

Block &splitBefore(Function &function, Block &block, size_t index) {
  Block &rest = *function.newBlock();
  rest.instructions.assign(block.instructions.begin() + static_cast<ptrdiff_t>(index),
                           block.instructions.end());
  block.instructions.resize(index);
  moveSuccessors(block, rest);
  rest.handler = block.handler;
  if (block.handler)
    copyPredecessor(*block.handler, block, rest);
  return rest;
}

void exposePhisToHandler(Function &function, Block &block) {
  // With one edge, the phis are trivial.
  if (!block.handler || block.predecessors.size() < 2)
    return;
  Block &rest = splitBefore(function, block, block.isHandler() ? 1 : 0);
  dropHandler(block);
  block.instructions.push_back(function.newInstruction({.op = Op::Goto}));
  addEdge(block, rest);
}

static bool canThrow(const Block &block) {
  return llvm::any_of(block.instructions,
                      [](Instruction *each) { return each->canThrow() && !each->replacement; });
}

/// Edges are numbered with the handler first, so that it comes last in reverse postorder.
static Block *edgeTarget(const Block &block, size_t edge) {
  return edge == 0 ? block.handler : block.successors[block.successors.size() - edge];
}

static void sortReachableBlocks(Function &function) {
  std::vector<bool> seen(function.blockCount());
  std::vector<Block *> postorder;
  std::vector<std::pair<Block *, size_t>> path;
  auto visit = [&](Block *block) {
    if (!block || seen[block->id])
      return;
    seen[block->id] = true;
    if (block->handler && !canThrow(*block))
      dropHandler(*block);
    path.emplace_back(block, 0);
  };
  visit(function.blocks.front());
  while (!path.empty()) {
    auto &[block, edge] = path.back();
    if (edge <= block->successors.size()) {
      visit(edgeTarget(*block, edge++));
    } else {
      postorder.push_back(block);
      path.pop_back();
    }
  }
  for (Block *block : function.blocks)
    if (!seen[block->id]) {
      dropSuccessors(*block);
      dropHandler(*block);
    }
  function.blocks.assign(postorder.rbegin(), postorder.rend());
}

/// The one value besides itself that a phi merges, or null.
static Instruction *soleInput(Instruction &phi) {
  Instruction *sole = nullptr;
  for (Instruction *operand : phi.operands) {
    operand = operand->resolved();
    if (operand == &phi || operand == sole)
      continue;
    if (sole)
      return nullptr;
    sole = operand;
  }
  return sole;
}

static void removeTrivialPhis(Function &function) {
  for (bool changed = true; changed;) {
    changed = false;
    for (Block *block : function.blocks)
      llvm::erase_if(block->phis, [&](Instruction *phi) {
        if (!phi->replacement)
          phi->replaceWith(soleInput(*phi));
        changed |= phi->replacement != nullptr;
        return phi->replacement != nullptr;
      });
  }
}

static bool canAbsorb(const Block &block, const Block &next) {
  if (next.predecessors.size() != 1)
    return false;
  if (!next.handler)
    return !block.handler || !canThrow(next);
  if (block.handler != next.handler)
    return false;
  size_t first = predecessorIndex(*block.handler, block);
  size_t second = predecessorIndex(*block.handler, next);
  return llvm::all_of(block.handler->phis, [&](Instruction *phi) {
    return phi->operand(first) == phi->operand(second);
  });
}

static void joinBlocks(Function &function) {
  for (Block *block : function.blocks) {
    while (block->successors.size() == 1 && canAbsorb(*block, *block->successors[0])) {
      Block &next = *block->successors[0];
      dropHandler(next);
      block->instructions.pop_back();
      llvm::append_range(block->instructions, std::exchange(next.instructions, {}));
      moveSuccessors(next, *block);
    }
  }
  llvm::erase_if(function.blocks, [](Block *block) { return block->instructions.empty(); });
}

static void removeUnusedInstructions(Function &function) {
  std::vector<bool> used(function.instructionCount());
  std::vector<Instruction *> pending;
  auto use = [&](Instruction *instruction) {
    if (!used[instruction->id]) {
      used[instruction->id] = true;
      pending.push_back(instruction);
    }
  };
  for (Block *block : function.blocks)
    for (Instruction *instruction : block->instructions)
      if (!instruction->replacement && instruction->hasEffect())
        use(instruction);
  while (!pending.empty()) {
    Instruction *user = pending.back();
    pending.pop_back();
    for (Instruction *&operand : user->operands)
      use(operand = operand->resolved());
  }
  auto isUnused = [&](Instruction *instruction) { return !used[instruction->id]; };
  for (Block *block : function.blocks) {
    llvm::erase_if(block->phis, isUnused);
    llvm::erase_if(block->instructions, isUnused);
  }
}

void cleanUp(Function &function) {
  sortReachableBlocks(function);
  removeTrivialPhis(function);
  joinBlocks(function);
  removeUnusedInstructions(function);
}

size_t countInstructions(const Function &function) {
  size_t count = 0;
  for (Block *block : function.blocks)
    count += block->instructions.size();
  return count;
}

// The iterative algorithm of Cooper, Harvey and Kennedy. An edge to a handler counts as coming from
// the parent of the block that throws.
Dominators::Dominators(const Function &function)
    : parents(function.blockCount()), numbers(function.blockCount()),
      subtreeSizes(function.blockCount(), 1) {
  std::vector<unsigned> positions(function.blockCount());
  for (auto [position, block] : llvm::enumerate(function.blocks))
    positions[block->id] = position;
  auto meet = [&](Block *a, Block *b) {
    while (a != b) {
      Block *&later = positions[a->id] > positions[b->id] ? a : b;
      later = parents[later->id];
    }
    return a;
  };
  for (bool changed = true; changed;) {
    changed = false;
    for (Block *block : llvm::drop_begin(function.blocks)) {
      Block *common = nullptr;
      for (Block *from : block->predecessors) {
        if (from != function.blocks.front() && !parents[from->id])
          continue;
        Block *finished = from->handler == block ? parents[from->id] : from;
        common = common ? meet(common, finished) : finished;
      }
      changed |= std::exchange(parents[block->id], common) != common;
    }
  }
  for (Block *block : llvm::reverse(llvm::drop_begin(function.blocks))) {
    // This loop numbers each block relative to its parent, and the next one makes the numbers
    // absolute.
    unsigned &parentSize = subtreeSizes[parents[block->id]->id];
    numbers[block->id] = parentSize;
    parentSize += subtreeSizes[block->id];
  }
  for (Block *block : llvm::drop_begin(function.blocks))
    numbers[block->id] += numbers[parents[block->id]->id];
}

bool Dominators::dominates(const Block &above, const Block &below) const {
  return numbers[below.id] - numbers[above.id] < subtreeSizes[above.id];
}

// Kosaraju's algorithm: the blocks are already in reverse postorder.
std::vector<bool> findBlocksInLoops(const Function &function) {
  std::vector<bool> inLoop(function.blockCount());
  std::vector<Block *> components(function.blockCount());
  for (Block *root : function.blocks) {
    if (components[root->id])
      continue;
    components[root->id] = root;
    for (SmallVector<Block *> pending = {root}; !pending.empty();)
      for (Block *from : pending.pop_back_val()->predecessors) {
        if (!components[from->id]) {
          components[from->id] = root;
          pending.push_back(from);
        }
        if (components[from->id] == root)
          inLoop[from->id] = true;
      }
  }
  return inLoop;
}

/// That control goes from one block to the other, if a profile or a pass has said.
static std::optional<float> shareOf(const Block &from, const Block &to) {
  if (!from.probabilityOf(0) || from.terminator()->isGuessed)
    return std::nullopt;
  float share = 0;
  for (auto [edge, successor] : llvm::enumerate(from.successors))
    share += successor == &to ? from.probabilityOf(edge).value_or(0) : 0;
  return share;
}

std::vector<bool> findColdBlocks(const Function &function) {
  std::vector<bool> warm(function.blockCount());
  for (Block *block : function.blocks)
    warm[block->id] = block == function.blocks.front() ||
                      (!block->isHandler() && llvm::any_of(block->predecessors, [&](Block *from) {
                        return warm[from->id] && shareOf(*from, *block) != 0;
                      }));
  std::vector<bool> cold(function.blockCount());
  for (Block *block : llvm::reverse(function.blocks))
    cold[block->id] = !warm[block->id] ||
                      (block->terminator()->op != Op::Return &&
                       llvm::all_of(block->successors, [&](Block *to) { return cold[to->id]; }));
  // A profile may show that a program throws all the time. From this share of a branch's runs on,
  // the way to a throw is not cold. The figure is a judgement.
  constexpr float commonShare = 0.02F;
  std::vector<bool> throwsOften(function.blockCount());
  for (Block *block : function.blocks)
    if (cold[block->id] && warm[block->id] && llvm::any_of(block->predecessors, [&](Block *from) {
          std::optional<float> share = shareOf(*from, *block);
          return !cold[from->id] && (share ? share >= commonShare : throwsOften[from->id]);
        })) {
      cold[block->id] = false;
      throwsOften[block->id] = true;
    }
  return cold;
}

} // namespace jaot::ir
