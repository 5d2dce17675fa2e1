// An inlined test such as `isEmpty()` merges its answers in a phi, and its caller branches on that
// at once. Each path that brings a known answer can go straight to where the branch would send it.

#include "ir/Fold.h"
#include "ir/Graph.h"
#include "opt/Passes.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

bool isMerge(const Block &block) {
  const Instruction &branch = *block.terminator();
  return branch.op == Op::If && branch.operand(1)->isConstant() &&
         block.successors[0] != block.successors[1] &&
         llvm::is_contained(block.phis, branch.operand(0)) &&
         llvm::all_of(ArrayRef(block.instructions).drop_back(),
                      [](Instruction *each) { return each->isConstant(); });
}

std::optional<size_t> successorOn(const Block &merge, const Instruction &input) {
  const Instruction &other = *merge.terminator()->operand(1);
  if (input.isConstant())
    return ir::successorFor(merge, {input.value, other.value});
  if (other.isNull() && (input.op == Op::New || input.op == Op::NewArray))
    return merge.terminator()->condition == Condition::Equal ? 1 : 0;
  return std::nullopt;
}

/// If one branch decides all that the merge tests, it gets the merge's odds. Those are of this
/// caller, while its own are of all the callers of its method.
void passOddsBack(const Block &merge) {
  const Instruction &branch = *merge.terminator();
  if (merge.predecessors.size() != 2 || branch.probability < 0)
    return;
  Block *arm = merge.predecessors[0], *other = merge.predecessors[1];
  if (arm->predecessors.size() != 1 || other->predecessors != arm->predecessors || arm == other)
    return;
  Block &fork = *arm->predecessors[0];
  Instruction &test = *fork.terminator();
  std::optional<size_t> outcome = successorOn(merge, *branch.operand(0)->operand(0));
  std::optional<size_t> otherOutcome = successorOn(merge, *branch.operand(0)->operand(1));
  if (test.op != Op::If || !outcome || !otherOutcome || outcome == otherOutcome ||
      !std::ranges::is_permutation(fork.successors, merge.predecessors) ||
      (branch.isGuessed && !test.isGuessed && test.probability >= 0))
    return;
  bool isSameOrder = (fork.successors[0] == arm) == (outcome == 0);
  test.probability = isSameOrder ? branch.probability : 1 - branch.probability;
  test.isGuessed = branch.isGuessed;
}

class Threader {
public:
  explicit Threader(ir::Function &function) : function(function) {}

  bool run() {
    SmallVector<Block *> merges(
        llvm::make_filter_range(function.blocks, [](Block *block) { return isMerge(*block); }));
    if (merges.empty())
      return false;
    ir::Dominators dominators(function);
    findUses(merges, dominators);
    bool changed = false;
    for (Block *merge : merges)
      // An edge into the middle of a loop would make it irreducible.
      if (llvm::none_of(merge->predecessors,
                        [&](Block *from) { return dominators.dominates(*merge, *from); }))
        changed |= thread(*merge);
    return changed;
  }

private:
  /// A path that leaves out the merge must meet no use of its phis. So a successor can take such
  /// paths only if all the uses lie behind the other one.
  void findUses(ArrayRef<Block *> merges, const ir::Dominators &dominators) {
    llvm::DenseMap<const Instruction *, Block *> mergeOf;
    for (Block *merge : merges)
      for (Instruction *phi : merge->phis)
        mergeOf[phi] = merge;
    auto note = [&](const Instruction *value, Block &user) {
      Block *merge = mergeOf.lookup(value);
      if (!merge || merge == &user)
        return;
      for (size_t edge : {0, 1})
        if (Block &other = *merge->successors[1 - edge];
            other.predecessors.size() != 1 || !dominators.dominates(other, user))
          closedEdges.insert({merge, edge});
    };
    for (Block *block : function.blocks) {
      for (Instruction *phi : block->phis)
        for (auto [input, from] : llvm::zip(phi->operands, block->predecessors))
          note(input, *from);
      for (Instruction *user : block->instructions)
        for (Instruction *input : user->operands)
          note(input, *block);
    }
  }

  bool thread(Block &merge) {
    // What findUses saw of it may no longer hold.
    if (touched.contains(&merge))
      return false;
    passOddsBack(merge);
    bool changed = false;
    for (size_t index = merge.predecessors.size(); index-- != 0;) {
      Block &from = *merge.predecessors[index];
      std::optional<size_t> edge =
          successorOn(merge, *merge.terminator()->operand(0)->operand(index));
      if (!edge || closedEdges.contains({&merge, *edge}) ||
          llvm::count(from.successors, &merge) != 1 ||
          llvm::is_contained(from.successors, merge.successors[*edge]))
        continue;
      redirect(from, index, merge, *merge.successors[*edge]);
      changed = true;
    }
    if (changed)
      hoistConstants(merge);
    return changed;
  }

  void redirect(Block &from, size_t index, Block &merge, Block &to) {
    copyPredecessor(to, merge, from);
    for (Instruction *phi : to.phis)
      if (Instruction *&input = phi->operands.back(); llvm::is_contained(merge.phis, input))
        input = input->operand(index);
    removePredecessor(merge, from);
    llvm::replace(from.successors, &merge, &to);
    touched.insert(&to);
  }

  /// The merge no longer dominates their uses.
  void hoistConstants(Block &merge) {
    std::vector<Instruction *> &entry = function.blocks.front()->instructions;
    entry.insert(entry.begin(), merge.instructions.begin(), merge.instructions.end() - 1);
    merge.instructions = {merge.terminator()};
  }

  ir::Function &function;
  llvm::DenseSet<std::pair<const Block *, size_t>> closedEdges;
  llvm::DenseSet<const Block *> touched;
};

} // namespace

bool threadBranches(ir::Function &function) {
  if (!Threader(function).run())
    return false;
  cleanUp(function);
  return true;
}

} // namespace jaot::opt
