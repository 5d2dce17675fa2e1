// The passes over the IR. Each takes a function after cleanUp, and leaves it so.

#ifndef JAOT_OPT_PASSES_H
#define JAOT_OPT_PASSES_H

#include "opt/BranchModel.h"
#include "opt/Instrumentation.h"
#include "opt/Level.h"
#include "opt/Pass.h"
#include "opt/Profile.h"
#include "opt/Proofs.h"

namespace jaot::opt {

/// The program after the analysis, when no class or object is added any more.
struct WholeProgram {
  WholeProgram(ArrayRef<Method *> roots, Heap &heap, const Interpreter &interpreter,
               const Reachability &reachability, ir::Library &library, Profile &profile)
      : heap(heap), interpreter(interpreter), reachability(reachability), profile(profile),
        flow(roots, heap, reachability), proofs(flow, heap.program(), reachability),
        monitorEnter(library.helper(ir::Helper::MonitorEnter)),
        monitorExit(library.helper(ir::Helper::MonitorExit)),
        initializedFlag(library.initializedFlag()), commonClasses(library.commonClasses()) {}

  bool isOpen() const { return reachability.openness.isOpen; }
  bool isMonitorCall(const ir::Instruction &call) const {
    return call.op == ir::Op::Call && (call.method == &monitorEnter || call.method == &monitorExit);
  }
  /// Whether it is a field of instances that keeps what their constructor stored.
  bool isSettled(const Field &field) const {
    return !field.isStatic() && field.is(AccFinal) && !reachability.canChangeInImage(field);
  }

  Heap &heap;
  const Interpreter &interpreter;
  const Reachability &reachability;
  Profile &profile;
  BranchModel branchModel;
  TypeFlow flow;
  Proofs proofs;
  const Method &monitorEnter;
  const Method &monitorExit;
  Field &initializedFlag;
  std::vector<Class *> commonClasses;
};

/// Folds constants and what the whole program decides, and makes virtual calls direct.
void simplify(ir::Function &function, WholeProgram &world);

/// Drops the checks that an earlier check or branch has made.
void removeRedundantChecks(ir::Function &function);

/// Makes the ways to calls that always throw cold, where no profile has counted them.
void markErrorPaths(ArrayRef<Method *> called, WholeProgram &world);

/// Gives the busiest methods their own copies of the loops that call their lambdas.
void specializeLoops(ArrayRef<Method *> called, WholeProgram &world,
                     function_ref<void(ir::Function &, size_t growth)> onChanged);

/// Sends each path on which the branch after a merge is decided straight to its outcome. True if
/// anything changed.
bool threadBranches(ir::Function &function, Level level);

/// Takes a new object out of a phi whose uses all test for its class, so that replaceAllocations
/// removes it. True if anything changed.
bool separateMergedObjects(ir::Function &function, WholeProgram &world);

/// Replaces a load of a final field by the value stored or loaded before, also through phis and
/// boxes. True if anything changed.
bool forwardFinalFields(ir::Function &function, WholeProgram &world);

/// Whether this makes an object of a kind that could be replaced by its fields.
bool isReplaceable(const ir::Instruction &instruction);

/// Keeps the fields of a new object in values until it escapes, if it ever does, and drops its
/// locks if not. True if anything changed.
bool replaceAllocations(ir::Function &function, const WholeProgram &world);

/// A test of a virtual call's receiver that shows its target.
struct Guard {
  /// If this is null, the test compares the code in the receiver's table with that of the target.
  Class *type;
  Method *target;
  /// Whether subclasses fail the test. A virtual call follows such tests, so any object may fail.
  bool isExact = false;
  /// That the test passes, if it is reached. Negative if unknown.
  float probability = -1;
};

struct GuardChain {
  SmallVector<Guard> guards;
  /// What is selected if all tests fail, or null if that is not known.
  Method *otherwise = nullptr;
};

/// Tests for as many of the `likely` targets as can be told apart among `all`.
GuardChain chooseGuards(ArrayRef<TypeFlow::Target> likely, ArrayRef<TypeFlow::Target> all);

/// For an open build, where even `all` may not be all, and any class may gain a subclass.
GuardChain chooseOpenGuards(ArrayRef<TypeFlow::Target> likely, ArrayRef<TypeFlow::Target> all);

/// The commonest receivers in the profile, of those that can get to this copy of the call.
SmallVector<Guard> countedGuards(const ir::Instruction &call, const Stamp &receiver,
                                 WholeProgram &world);

/// A guess, for a call that has too many targets to test for each.
std::optional<Guard> commonGuard(const ir::Instruction &call, const Stamp &receiver,
                                 WholeProgram &world);

/// Turns the virtual call at `index` of `block` into the tests and direct calls. The function needs
/// a cleanUp afterwards.
void guardCall(ir::Function &function, ir::Block &block, size_t index, const GuardChain &chain);

/// Gives a counted loop a copy without the checks that tests in front of it can make.
void hoistLoopChecks(ir::Function &function, WholeProgram &world);

/// Is shown a function each time that a pass has run on it. A pass that knows that it has changed
/// nothing may skip this.
using PassWatcher = std::function<void(Pass, const ir::Function &)>;

/// Runs the passes on every method that can be called, callees first, and inlines between them.
/// `instrumentation` may be null.
void optimize(WholeProgram &world, Level level, Instrumentation *instrumentation,
              const PassWatcher &after);

} // namespace jaot::opt

#endif
