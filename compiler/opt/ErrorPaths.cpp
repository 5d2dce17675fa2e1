// Libraries report errors through methods such as `fail(message)`, which always throw. The way to
// such a call is as cold as the way to a throw, and heat must not flow along it.
//
// A virtual call counts if all its foreseen targets do. That may be wrong in an open build, so only
// the odds of branches change.

#include "ir/Graph.h"
#include "opt/Passes.h"
#include "llvm/Support/Parallel.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

/// How many such methods may lie between a call and the throw.
constexpr unsigned deepestChain = 4;

class ErrorPathFinder {
public:
  explicit ErrorPathFinder(WholeProgram &world) : world(world) {}

  void run(ArrayRef<Method *> called) {
    std::vector<char> throws(called.size());
    for (unsigned depth = 0; depth < deepestChain; ++depth) {
      llvm::parallelFor(0, called.size(), [&](size_t i) {
        const ir::Function &function = world.reachability.function(*called[i]);
        throws[i] = findDoomedBlocks(function)[function.blocks.front()->id];
      });
      for (auto [method, isThrower] : llvm::zip(called, throws))
        if (isThrower)
          throwers.insert(method);
    }
    llvm::parallelForEach(called,
                          [&](Method *method) { setOdds(world.reachability.function(*method)); });
  }

private:
  bool callsThrower(const Instruction *call) const {
    if ((call->op != Op::Call && call->op != Op::CallVirtual) || !throwers.contains(call->method))
      return false;
    return call->op == Op::Call ||
           llvm::all_of(
               world.flow.targetsOf(*call, Stamp::within(call->classType)),
               [&](const TypeFlow::Target &each) { return throwers.contains(each.method); });
  }

  /// For each block id, whether all paths from the block throw, without a loop or a handler.
  std::vector<bool> findDoomedBlocks(const ir::Function &function) const {
    std::vector<bool> doomed(function.blockCount());
    auto isDoomed = [&](Block *block) { return bool(doomed[block->id]); };
    for (Block *block : llvm::reverse(function.blocks))
      doomed[block->id] =
          (!block->handler || isDoomed(block->handler)) &&
          (block->terminator()->op == Op::Throw ||
           (!block->successors.empty() && llvm::all_of(block->successors, isDoomed)) ||
           llvm::any_of(block->instructions,
                        [&](Instruction *each) { return callsThrower(each); }));
    return doomed;
  }

  void setOdds(ir::Function &function) const {
    std::vector<bool> doomed = findDoomedBlocks(function), cold = findColdBlocks(function);
    for (Block *block : function.blocks) {
      Instruction &branch = *block->terminator();
      if (branch.op != Op::If || doomed[block->id] ||
          (branch.probability >= 0 && !branch.isGuessed))
        continue;
      for (size_t edge : {0, 1})
        if (Block &to = *block->successors[edge]; doomed[to.id] && !cold[to.id] &&
                                                  !cold[block->successors[1 - edge]->id] &&
                                                  !doomed[block->successors[1 - edge]->id]) {
          branch.probability = edge == 0 ? 0 : 1;
          branch.isGuessed = false;
        }
    }
  }

  WholeProgram &world;
  llvm::DenseSet<const Method *> throwers;
};

} // namespace

void markErrorPaths(ArrayRef<Method *> called, WholeProgram &world) {
  ErrorPathFinder(world).run(called);
}

} // namespace jaot::opt
