// The order of the passes, and what to inline.
//
// Methods are finished callees first, so that a callee is judged, and copied, as it is after its
// own inlining. A call that closes a cycle stays a call, but a small method is inlined into itself
// once. Boxing and locking stay calls until all methods are finished, since passes can remove them
// only in that form.
//
// The budgets, bonuses and rounds below are judgements, and no recorded measurement singles out any
// one of them. Check a change with `tools/dev bench`. Sizes are those of Summary::size.

#include "ir/Frequencies.h"
#include "ir/Graph.h"
#include "ir/Verifier.h"
#include "model/WorkingOn.h"
#include "opt/FastPath.h"
#include "opt/Heat.h"
#include "opt/Inline.h"
#include "opt/Summary.h"
#include "opt/Waves.h"
#include "llvm/Support/Parallel.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;
using Target = TypeFlow::Target;

/// How much may be inlined at a call of some heat.
struct Budget {
  float leastHeat;
  size_t calleeSize;
  /// A caller that has grown beyond this gets only the budget of a cold call.
  size_t callerSize;
  /// What the bonuses are multiplied by.
  float generosity;
  /// The most class tests that a virtual call may become.
  size_t guardedTargets;
};

/// From the hottest calls to the coldest. Only a profile gives the heat of the first row, and the
/// last takes only a callee that is about as small as its call.
constexpr Budget budgets[] = {
    {.leastHeat = 50, .calleeSize = 500, .callerSize = 5000, .generosity = 3, .guardedTargets = 4},
    {.leastHeat = 3, .calleeSize = 70, .callerSize = 1200, .generosity = 1.5F, .guardedTargets = 4},
    {.leastHeat = 0.3F, .calleeSize = 20, .callerSize = 500, .generosity = 1, .guardedTargets = 2},
    {.leastHeat = 2 * heat::rare, .calleeSize = 9, .callerSize = 500, .generosity = 0.3F},
    {.leastHeat = heat::cold, .calleeSize = 4, .callerSize = SIZE_MAX}};
constexpr const Budget &countedBudget = budgets[0];
constexpr const Budget &busyBudget = budgets[1];
constexpr const Budget &ordinaryBudget = budgets[2];
constexpr const Budget &coldBudget = budgets[4];
/// See dispatchesOnConstant. It can be this large because nearly all of the callee folds away.
constexpr size_t constantReceiverBudget = 2000;

// Added to the budget for what inlining would gain. A receiver's class that becomes known, or an
// allocation that may go, is worth the most.
constexpr size_t knownClassBonus = 40;
constexpr size_t newObjectBonus = 40;
constexpr size_t constantBonus = 8;
constexpr size_t newResultBonus = 15;
constexpr size_t forcedBonus = 30;

/// Inlining shows the receivers of further calls, as when a lambda is passed.
constexpr unsigned inliningRounds = 6;
/// Replacing an object by its fields lets the next round replace the objects in those fields.
constexpr unsigned replacementRounds = 3;

bool hasCalls(const ir::Function &function, function_ref<bool(const Instruction &)> counts) {
  return llvm::any_of(function.blocks, [&](Block *block) {
    return llvm::any_of(block->instructions, [&](Instruction *each) {
      return (each->op == Op::Call || each->op == Op::CallVirtual) && counts(*each);
    });
  });
}

/// Whether the value is a new object, if need be once separateMergedObjects has run.
bool mayBeNew(const Instruction &value) {
  if (value.op != Op::Refine || !value.isExact || value.operand(0)->op != Op::Phi)
    return value.op == Op::New || value.op == Op::NewArray;
  return llvm::any_of(value.operand(0)->operands, [&](const Instruction *input) {
    return input->op == Op::New && input->classType == value.classType;
  });
}

class Optimizer {
public:
  Optimizer(WholeProgram &world, Level level, const PassWatcher &after)
      : world(world), level(level), inlines(level != Level::QuickBuild), after(after) {}

  void run(Instrumentation *instrumentation) {
    std::vector<Method *> called;
    for (Method *method : world.reachability.methods()) {
      ir::Function &function = functionOf(*method);
      if (world.isOpen() || world.flow.isCalled(*method)) {
        called.push_back(method);
      } else {
        endBefore(function, *function.blocks.front(), 0);
        cleanUp(function);
        summaries[method] = summarize(function, summaries, world);
      }
    }
    llvm::parallelForEach(called, [&](Method *method) {
      after(Pass::Builder, functionOf(*method));
      tidy(functionOf(*method));
      functionOf(*method).recycle();
    });
    for (Method *method : called) {
      ir::Function &function = functionOf(*method);
      world.profile.annotate(function);
      if (instrumentation)
        instrumentation->add(function);
    }
    if (inlines)
      markErrorPaths(called, world);
    llvm::parallelForEach(called, [&](Method *method) {
      if (inlines)
        world.branchModel.annotate(functionOf(*method));
      after(Pass::Profile, functionOf(*method));
    });
    if (inlines)
      findHeat(called, world);
    if (level == Level::Speed)
      specializeLoops(called, world, [&](ir::Function &function, size_t growth) {
        after(Pass::Specialize, function);
        tidy(function);
        specializedSizes[&function] = growth;
      });
    finishCalleesFirst(called);
    // The last passes copy these few methods into the others.
    auto isCopiedLate = [&](Method *method) {
      return method->boxedField || method == &world.monitorEnter || method == &world.monitorExit;
    };
    for (Method *method : llvm::make_filter_range(called, isCopiedLate))
      polish(functionOf(*method));
    llvm::parallelForEach(called, [&](Method *method) {
      if (!isCopiedLate(method))
        polish(functionOf(*method));
    });
  }

private:
  ir::Function &functionOf(const Method &method) { return world.reachability.function(method); }

  void cleanUpAfter(Pass pass, ir::Function &function) {
    cleanUp(function);
    after(pass, function);
  }

  void tidy(ir::Function &function) {
    WorkingOn note("simplifying", function.method);
    simplify(function, world);
    after(Pass::Simplify, function);
    removeRedundantChecks(function);
    after(Pass::RedundantChecks, function);
  }

  void finishCalleesFirst(ArrayRef<Method *> methods) {
    std::vector<Waves::Methods> callees(methods.size());
    llvm::parallelFor(0, methods.size(),
                      [&](size_t i) { callees[i] = likelyCallees(functionOf(*methods[i])); });
    Waves waves(methods, callees);
    std::vector<unsigned> rounds(methods.size());
    std::vector<Summary> results(methods.size());
    waves.run(
        [&](size_t i) {
          ir::Function &function = functionOf(*methods[i]);
          Waves::Methods awaited = advance(function, rounds[i], [&](Method &callee) {
            return waves.isWorthWaitingFor(i, callee);
          });
          function.recycle();
          if (awaited.empty())
            results[i] = summarizeFinished(function);
          return awaited;
        },
        [&](size_t i) { summaries[methods[i]] = std::move(results[i]); });
  }

  Summary summarizeFinished(const ir::Function &function) {
    Summary summary = summarize(function, summaries, world);
    if (level == Level::Speed && function.heat > heat::rare && !function.method.neverInline &&
        summary.size > ordinaryBudget.calleeSize)
      summary.fastPath =
          copyFastPath(function, (function.isCounted ? countedBudget : busyBudget).calleeSize);
    if (summary.fastPath)
      summary.fastSize = summarize(*summary.fastPath, summaries, world).size;
    return summary;
  }

  void polish(ir::Function &function) {
    if (level == Level::Speed && function.heat > heat::rare) {
      unrollRecursion(function);
      inlineLateCalls(function);
      hoistLoopChecks(function, world);
      after(Pass::LoopChecks, function);
    }
    ir::verify(function, "optimisation");
  }

  std::vector<Method *> likelyCallees(const ir::Function &function) {
    std::vector<Method *> callees;
    std::optional<Stamps> stamps;
    for (Block *block : function.blocks)
      for (Instruction *call : block->instructions) {
        if (call->op == Op::Call)
          callees.push_back(call->method);
        if (call->op != Op::CallVirtual || !inlines)
          continue;
        if (!stamps)
          stamps.emplace(function, world.flow);
        ArrayRef<Target> targets = world.flow.targetsOf(*call, (*stamps)[call->operand(0)]);
        if (targets.size() <= countedBudget.guardedTargets)
          for (const Target &target : targets)
            callees.push_back(target.method);
        for (const Guard &guard : countedGuards(*call, (*stamps)[call->operand(0)], world))
          callees.push_back(guard.target);
        if (std::optional<Guard> guard = commonGuard(*call, (*stamps)[call->operand(0)], world))
          callees.push_back(guard->target);
      }
    return callees;
  }

  /// Goes on from `round`. Inlining can make a call direct whose callee is not finished yet. This
  /// then stops, and gives those callees.
  Waves::Methods advance(ir::Function &function, unsigned &round,
                         function_ref<bool(Method &)> isWorthWaitingFor) {
    WorkingOn note("optimising", function.method);
    bool wasCut = round == 0 && cutAfterCallsThatNeverReturn(function);
    while (inlines && round < inliningRounds) {
      Waves::Methods awaited;
      for (Block *block : round == 0 ? ArrayRef<Block *>() : ArrayRef(function.blocks))
        for (Instruction *call : block->instructions)
          if (call->op == Op::Call && isWorthWaitingFor(*call->method))
            awaited.push_back(call->method);
      if (!awaited.empty())
        return awaited;
      bool hasInlined = inlineCalls(function);
      if ((!hasInlined && round != 0) || !tidyAfterInlining(function, hasInlined || wasCut))
        break;
      ++round;
    }
    return {};
  }

  /// True if the function has changed, here or just before.
  bool tidyAfterInlining(ir::Function &function, bool changed) {
    for (unsigned round = 0; round < replacementRounds; ++round) {
      if (separateMergedObjects(function, world)) {
        after(Pass::MergedObjects, function);
        replaceAllocations(function, world);
        after(Pass::Allocations, function);
        changed = true;
      }
      if (threadBranches(function, level)) {
        after(Pass::Threading, function);
        changed = true;
      }
      if (forwardFinalFields(function, world)) {
        after(Pass::FinalFields, function);
        changed = true;
      }
      if (changed)
        tidy(function);
      if (!replaceAllocations(function, world))
        return changed;
      after(Pass::Allocations, function);
      changed = true;
    }
    tidy(function);
    return true;
  }

  const Summary *summaryOf(const Method &method) const {
    auto found = summaries.find(&method);
    return found == summaries.end() ? nullptr : &found->second;
  }

  bool cutAfterCallsThatNeverReturn(ir::Function &function) {
    bool changed = false;
    for (Block *block : function.blocks)
      for (auto [index, call] : llvm::enumerate(block->instructions))
        if (const Summary *callee = call->op == Op::Call ? summaryOf(*call->method) : nullptr;
            callee && !callee->returns) {
          endBefore(function, *block, index + 1);
          changed = true;
          break;
        }
    if (changed)
      cleanUpAfter(Pass::NoReturn, function);
    return changed;
  }

  /// Such a callee is a chain of type tests on its first argument, and folds to one of its arms.
  bool dispatchesOnConstant(const Instruction &call, const Method &callee) {
    if (call.operands.empty() || !call.operand(0)->constantObject() || !callee.isHidden)
      return false;
    const Instruction &branch = *functionOf(callee).blocks.front()->terminator();
    return branch.op == Op::If && branch.operand(0)->op == Op::InstanceOf &&
           branch.operand(0)->operand(0)->op == Op::Parameter;
  }

  size_t bonusFor(const Instruction &call, Method &callee, const Stamps &stamps) {
    const Summary &summary = *summaryOf(callee);
    bool showsClass = false;
    bool keepsObject = false;
    bool showsBranch = false;
    for (size_t i = 0; i < call.operands.size(); ++i) {
      // As they were when the stamps were made: a callee may have been inlined since.
      const Instruction *argument = call.operands[i];
      showsClass |= summary.dispatchesOn[i] && stamps[argument].exactClass() &&
                    !world.flow.ofParameter(callee, i).exactClass();
      keepsObject |= !summary.escapes[i] && mayBeNew(*argument);
      showsBranch |= summary.branchesOn[i] && argument->isConstant();
    }
    return showsClass * knownClassBonus + keepsObject * newObjectBonus +
           showsBranch * constantBonus + summary.returnsNewObject * newResultBonus +
           callee.forceInline * forcedBonus;
  }

  /// The callee, its fast path, or null.
  const ir::Function *bodyToInline(const Instruction &call, Method &callee, const Budget &budget,
                                   const Stamps &stamps) {
    const Summary *summary = summaryOf(callee);
    if (!summary || !summary->returns || callee.neverInline || call.isExact)
      return nullptr;
    auto bonus = static_cast<float>(bonusFor(call, callee, stamps));
    size_t most = dispatchesOnConstant(call, callee)
                      ? constantReceiverBudget
                      : budget.calleeSize + static_cast<size_t>(bonus * budget.generosity);
    if (summary->size <= most)
      return &functionOf(callee);
    return summary->fastSize <= most ? summary->fastPath.get() : nullptr;
  }

  GuardChain guardsFor(const ir::Function &caller, const Instruction &call, const Budget &budget,
                       const Stamps &stamps) {
    // Where a closed build would have proved that there is one target, an open one tests for it.
    size_t mostTargets =
        std::max<size_t>(budget.guardedTargets, world.isOpen() && &budget != &coldBudget);
    if (call.isGuarded || mostTargets == 0)
      return {};
    const Stamp &receiver = stamps[call.operands[0]];
    if (SmallVector<Guard> counted = countedGuards(call, receiver, world); !counted.empty()) {
      counted.truncate(std::min(counted.size(), mostTargets));
      while (!counted.empty() && !bodyToInline(call, *counted.back().target, budget, stamps))
        counted.pop_back();
      return {counted};
    }
    ArrayRef<Target> targets = world.flow.targetsOf(call, receiver);
    if (targets.size() > mostTargets) {
      std::optional<Guard> guard = commonGuard(call, receiver, world);
      return guard && budget.guardedTargets != 0 && !caller.isCounted &&
                     bodyToInline(call, *guard->target, budget, stamps)
                 ? GuardChain{{*guard}}
                 : GuardChain{};
    }
    // A chain of tests that ends in a virtual call costs more than that call alone.
    SmallVector<Target> likely;
    for (const Target &target : targets)
      if (bodyToInline(call, *target.method, budget, stamps))
        likely.push_back(target);
    if (likely.size() + 1 < targets.size())
      return {};
    return world.isOpen() ? chooseOpenGuards(likely, targets) : chooseGuards(likely, targets);
  }

  const Budget &budgetFor(const ir::Function &caller, float frequency, bool isCold) const {
    if (level == Level::Size || caller.heat <= heat::rare || (isCold && !caller.isCounted))
      return coldBudget;
    float heat = caller.heat * frequency;
    // Without a profile, a call in a loop gets at least the ordinary budget, since the estimate may
    // be too low. It never gets the largest, since it may be too high.
    if (!caller.isCounted)
      heat = std::clamp(heat, frequency > 2 ? ordinaryBudget.leastHeat : heat::faint,
                        heat::highestEstimate);
    return *llvm::find_if(budgets, [&](const Budget &each) { return heat >= each.leastHeat; });
  }

  bool isInlinedLate(const Instruction &call) const {
    return world.isMonitorCall(call) || (call.op == Op::Call && call.method->boxedField);
  }

  bool inlineCalls(ir::Function &caller) {
    if (!hasCalls(caller, [](const Instruction &) { return true; }))
      return false;
    std::vector<bool> cold = findColdBlocks(caller);
    std::vector<float> frequencies = findFrequencies(caller);
    Stamps stamps(caller, world.flow);
    size_t size = sizeOf(caller);
    size -= std::min(size, specializedSizes.lookup(&caller));
    bool changed = false;
    // Busy blocks have the first claim on the room. Those that inlining adds wait for the next
    // round.
    std::vector<Block *> blocks = caller.blocks;
    llvm::sort(blocks, [&](Block *a, Block *b) {
      return std::pair(-frequencies[a->id], a->id) < std::pair(-frequencies[b->id], b->id);
    });
    for (Block *block : blocks) {
      const Budget &full = budgetFor(caller, frequencies[block->id], cold[block->id]);
      for (size_t index = block->instructions.size(); index-- != 0;) {
        Instruction &call = *block->instructions[index];
        const Budget &budget = size > full.callerSize ? coldBudget : full;
        if (call.op == Op::CallVirtual) {
          if (GuardChain chain = guardsFor(caller, call, budget, stamps); !chain.guards.empty()) {
            guardCall(caller, *block, index, chain);
            changed = true;
          }
        } else if (const ir::Function *body = call.op == Op::Call && !isInlinedLate(call)
                                                  ? bodyToInline(call, *call.method, budget, stamps)
                                                  : nullptr) {
          const Summary &summary = *summaryOf(*call.method);
          size += std::min(body == summary.fastPath.get() ? summary.fastSize : summary.size,
                           countedBudget.calleeSize);
          inlineCall(caller, *block, index, *body);
          changed = true;
        }
      }
    }
    if (changed)
      cleanUpAfter(Pass::Inline, caller);
    return changed;
  }

  /// Inlines a small recursive method into itself once, which saves about half of its calls.
  void unrollRecursion(ir::Function &function) {
    // Leaves room for two copies of the largest method that is taken, as for a binary tree.
    constexpr size_t maxAddedSize = 200;
    auto recurses = [&](const Instruction &call) {
      return call.op == Op::Call && call.method == &function.method;
    };
    if (function.heat < busyBudget.leastHeat || function.method.neverInline ||
        !hasCalls(function, recurses) || sizeOf(function) > maxAddedSize / 2)
      return;
    std::unique_ptr<ir::Function> body = copyOf(function);
    size_t added = 0;
    for (size_t position = 0, count = function.blocks.size(); position < count; ++position) {
      Block &block = *function.blocks[position];
      for (size_t index = block.instructions.size(); index-- != 0;)
        if (recurses(*block.instructions[index]) && (added += sizeOf(*body)) <= maxAddedSize)
          inlineCall(function, block, index, *body);
    }
    cleanUpAfter(Pass::Recursion, function);
    tidyAfterInlining(function, true);
  }

  /// Inlines boxing and locking, but only in busy blocks. Elsewhere the call costs little beside
  /// the work itself.
  void inlineLateCalls(ir::Function &caller) {
    if (!hasCalls(caller, [&](const Instruction &call) { return isInlinedLate(call); }))
      return;
    std::vector<float> frequencies = findFrequencies(caller);
    bool changed = false;
    for (size_t position = 0, count = caller.blocks.size(); position < count; ++position) {
      Block &block = *caller.blocks[position];
      bool isBusy =
          budgetFor(caller, frequencies[block.id], false).leastHeat > ordinaryBudget.leastHeat;
      for (size_t index = block.instructions.size(); isBusy && index-- != 0;)
        if (Instruction &call = *block.instructions[index];
            isInlinedLate(call) && call.method != &caller.method) {
          inlineCall(caller, block, index, functionOf(*call.method));
          changed = true;
        }
    }
    if (changed)
      cleanUpAfter(Pass::LateInline, caller);
  }

  WholeProgram &world;
  Level level;
  bool inlines;
  const PassWatcher &after;
  Summaries summaries;
  /// What specializeLoops has added, which does not count towards a budget's callerSize.
  llvm::DenseMap<const ir::Function *, size_t> specializedSizes;
};

} // namespace

void optimize(WholeProgram &world, Level level, Instrumentation *instrumentation,
              const PassWatcher &after) {
  Optimizer(world, level, after).run(instrumentation);
}

} // namespace jaot::opt
