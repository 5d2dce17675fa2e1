// The order of the passes, and what to inline.
//
// Methods are finished callees first, so that a callee is judged, and copied, as it is after its
// own inlining. A call that closes a cycle stays a call.

#include "ir/Graph.h"
#include "ir/Verifier.h"
#include "opt/Inline.h"
#include "opt/Passes.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

// The largest callee to inline, by the place of the call.
constexpr size_t coldBudget = 4;
constexpr size_t warmBudget = 20;
constexpr size_t loopBudget = 90;
constexpr size_t forcedBudget = 200;
constexpr size_t constantReceiverBudget = 2000;
/// A caller of this size takes only callees within the cold budget.
constexpr size_t maxCallerSize = 1200;
/// Inlining shows the receivers of further calls, as when a lambda is passed.
constexpr unsigned inliningRounds = 3;

/// Roughly, the machine instructions that it takes.
size_t sizeOf(const Instruction &instruction) {
  switch (instruction.op) {
  case Op::Constant:
  case Op::Parameter:
  case Op::Refine:
  case Op::Fence:
  case Op::Goto:
  case Op::Return:
  case Op::Unreachable:
    return 0;
  case Op::New:
  case Op::NewArray:
  case Op::Cast:
  case Op::StoreCheck:
  case Op::CallVirtual:
    return 4;
  default:
    return instruction.canThrow() ? 2 : 1;
  }
}

size_t sizeOf(const ir::Function &function) {
  size_t size = 0;
  for (Block *block : function.blocks)
    for (Instruction *instruction : block->instructions)
      size += sizeOf(*instruction);
  return size;
}

class Optimizer {
public:
  Optimizer(ClosedWorld &world, bool inlines) : world(world), inlines(inlines) {}

  void run() {
    for (Method *method : world.reachability.methods())
      tidy(functionOf(*method));
    for (Method *method : world.reachability.methods())
      finishCalleesFirst(*method);
  }

private:
  struct Finished {
    size_t size;
    bool returns;
  };

  ir::Function &functionOf(const Method &method) { return world.reachability.function(method); }

  void tidy(ir::Function &function) {
    simplify(function, world);
    removeRedundantChecks(function);
  }

  void finishCalleesFirst(Method &root) {
    std::vector<std::pair<Method *, bool>> pending = {{&root, false}};
    while (!pending.empty()) {
      auto [method, calleesAreDone] = pending.back();
      pending.pop_back();
      if (calleesAreDone) {
        finish(functionOf(*method));
      } else if (started.insert(method).second) {
        pending.emplace_back(method, true);
        for (Block *block : functionOf(*method).blocks)
          for (Instruction *instruction : block->instructions)
            if (instruction->op == Op::Call)
              pending.emplace_back(instruction->method, false);
      }
    }
  }

  void finish(ir::Function &function) {
    cutAfterCallsThatNeverReturn(function);
    for (unsigned round = 0; inlines && round < inliningRounds && inlineCalls(function); ++round)
      tidy(function);
    ir::verify(function, "optimisation");
    finished[&function.method] = {sizeOf(function), llvm::any_of(function.blocks, [](Block *block) {
                                    return block->terminator()->op == Op::Return;
                                  })};
  }

  const Finished *finishedCallee(const Instruction &instruction) const {
    auto found = instruction.op == Op::Call ? finished.find(instruction.method) : finished.end();
    return found == finished.end() ? nullptr : &found->second;
  }

  void cutAfterCallsThatNeverReturn(ir::Function &function) {
    for (Block *block : function.blocks)
      for (auto [index, instruction] : llvm::enumerate(block->instructions))
        if (const Finished *callee = finishedCallee(*instruction); callee && !callee->returns) {
          endBefore(function, *block, index + 1);
          break;
        }
    cleanUp(function);
  }

  /// Such a callee is a chain of type tests on its first argument, and folds to one of its arms.
  bool dispatchesOnConstant(const Instruction &call) {
    if (call.operands.empty() || !call.operand(0)->constantObject() || !call.method->isHidden)
      return false;
    const Instruction &branch = *functionOf(*call.method).blocks.front()->terminator();
    return branch.op == Op::If && branch.operand(0)->op == Op::InstanceOf &&
           branch.operand(0)->operand(0)->op == Op::Parameter;
  }

  size_t budgetFor(const Instruction &call, bool isCold, bool isInLoop) {
    if (isCold)
      return coldBudget;
    if (dispatchesOnConstant(call))
      return constantReceiverBudget;
    if (call.method->forceInline)
      return forcedBudget;
    return isInLoop ? loopBudget : warmBudget;
  }

  bool inlineCalls(ir::Function &caller) {
    std::vector<bool> cold = findColdBlocks(caller);
    std::vector<bool> inLoop = findBlocksInLoops(caller);
    bool runsOnce = caller.method.name == "<clinit>";
    size_t size = sizeOf(caller);
    bool changed = false;
    // Inlining adds blocks, which wait for the next round.
    for (size_t position = 0, count = caller.blocks.size(); position < count; ++position) {
      Block &block = *caller.blocks[position];
      for (size_t index = block.instructions.size(); index-- != 0;) {
        Instruction &call = *block.instructions[index];
        const Finished *callee = finishedCallee(call);
        if (!callee || call.method->neverInline || !callee->returns)
          continue;
        bool isCold = cold[block.id] || (runsOnce && !inLoop[block.id]) || size > maxCallerSize;
        if (callee->size > budgetFor(call, isCold, inLoop[block.id]))
          continue;
        size += std::min(callee->size, forcedBudget);
        inlineCall(caller, block, index, functionOf(*call.method));
        changed = true;
      }
    }
    if (changed)
      cleanUp(caller);
    return changed;
  }

  ClosedWorld &world;
  bool inlines;
  llvm::DenseSet<const Method *> started;
  llvm::DenseMap<const Method *, Finished> finished;
};

} // namespace

void optimize(ClosedWorld &world, bool inlines) { Optimizer(world, inlines).run(); }

} // namespace jaot::opt
